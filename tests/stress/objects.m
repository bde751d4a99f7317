// Scenarios in which threads share objects: weakly, by handing them over, as associations and
// locks.
#include "tests/stress/stress.h"

enum { kSlots = 4 };

static __weak Counted *weak_slots[kSlots];

static void make_or_load_weakly(void) {
  const unsigned slot = pick(kSlots);
  if (one_in(3)) {
    PRECISE Counted *made = [Counted new];
    __weak Counted *own = made;
    weak_slots[slot] = made;
    if (one_in(16)) sched_yield();
    REQUIRE(own == made);
    return;
  }
  Counted *loaded = weak_slots[slot];
  REQUIRE(!loaded || loaded.isAlive);
  if (loaded) weak_slots[pick(kSlots)] = loaded;
}

static void check_all_are_zeroed(void) {
  for (int slot = 0; slot < kSlots; slot++) REQUIRE(weak_slots[slot] == nil);
}

const Scenario kWeakReferences = {make_or_load_weakly, check_all_are_zeroed};

static _Thread_local long parcels_freed_here;

@interface Parcel : Counted
@end
@implementation Parcel
- (void)dealloc {
  parcels_freed_here++;
}
@end

// Each holds the only reference to its parcel.
static _Atomic(void *) mailboxes[kSlots];

static void swap_parcel(unsigned slot, void *parcel) {
  void *received = atomic_exchange(&mailboxes[slot], parcel);
  if (!received) return;
  // At times, past what the isa can count.
  const unsigned references = one_in(16) ? 300 : pick(3);
  for (unsigned i = 0; i < references; i++) CFRetain(received);
  REQUIRE(CFGetRetainCount(received) == 1 + references);
  const long freed = parcels_freed_here;
  for (unsigned i = 0; i < references; i++) CFRelease(received);
  REQUIRE(parcels_freed_here == freed);
  CFRelease(received);
  REQUIRE(parcels_freed_here == freed + 1);
}

static void post_a_parcel(void) {
  swap_parcel(pick(kSlots), (__bridge_retained void *)[Parcel new]);
}

static void post_from_here_or_a_brief_thread(void) {
  static atomic_flag has_brief_thread = ATOMIC_FLAG_INIT;
  if (!one_in(200) || atomic_flag_test_and_set(&has_brief_thread)) return post_a_parcel();
  pthread_t thread = start_thread(^{
    // It has no pool, so this lasts until it exits.
    CFAutorelease((__bridge_retained void *)[Counted new]);
    post_a_parcel();
  });
  pthread_join(thread, NULL);
  atomic_flag_clear(&has_brief_thread);
}

static void empty_the_mailboxes(void) {
  for (unsigned slot = 0; slot < kSlots; slot++) swap_parcel(slot, NULL);
}

const Scenario kHandOffs = {post_from_here_or_a_brief_thread, empty_the_mailboxes};

static const char kKeys[8];

static id root_host(void) { return [Counted class]; }

// Hosts are themselves associations, so they die while other threads use their neighbours.
static void replace_or_read_an_association(void) {
  const void *host_key = &kKeys[pick(2)];
  Counted *host = objc_getAssociatedObject(root_host(), host_key);
  if (!host || one_in(64)) {
    host = [Counted new];
    objc_setAssociatedObject(root_host(), host_key, host, OBJC_ASSOCIATION_RETAIN);
  }
  const void *key = &kKeys[pick(sizeof kKeys)];
  if (one_in(64)) objc_removeAssociatedObjects(host);
  if (one_in(2)) {
    objc_setAssociatedObject(host, key, one_in(4) ? nil : [Counted new], OBJC_ASSOCIATION_RETAIN);
  }
  Counted *value = objc_getAssociatedObject(host, key);
  REQUIRE(host.isAlive && (!value || value.isAlive));
}

static void drop_the_hosts(void) { objc_removeAssociatedObjects(root_host()); }

const Scenario kAssociations = {replace_or_read_an_association, drop_the_hosts};

static void enter_monitors(void) {
  static int occupants[kSlots];
  const unsigned slot = pick(kSlots);
  id lock = @(slot);
  @synchronized(lock) {
    REQUIRE(++occupants[slot] == 1);
    @synchronized([Counted new]) {
      @synchronized(lock) {
        if (one_in(64)) sched_yield();
      }
    }
    REQUIRE(--occupants[slot] == 0);
  }
}

const Scenario kMonitors = {enter_monitors, NULL};
