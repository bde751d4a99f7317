#include "runtime/debug/live_objects.h"

#include <list>

#include "runtime/dispatch/send.h"
#include "runtime/model/methods.h"
#include "runtime/object/isa.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

struct BoxRecord {
  uintptr_t layout;
  void (*destroy_variable)(ByrefBox *box);
};

struct LiveRecords {
  std::list<id> objects;
  HashMap<id, std::list<id>::iterator> places;
  HashMap<ByrefBox *, BoxRecord> boxes;
};

constinit BiasedLock records_lock;

LiveRecords &live_records() REQUIRES(records_lock) {
  static LiveRecords records;
  return records;
}

// A root class with ivars can have a constructor or a destructor of its own.
IMP compiled_root_method(id object, Known which) {
  Class root = class_of(object);
  while (root->superclass) root = root->superclass;
  Method method = find_compiled_method(description_of(root).methods, name_of(selector(which)));
  return method ? method->load_imp() : nullptr;
}

id record_birth(id self, SEL command) {
  const IMP own = compiled_root_method(self, Known::kConstruct);
  if (own && !call(own, self, command)) return nullptr;
  // The memory of objc_constructInstance() can go away unannounced.
  if (load_isa(self).has_any(Isa::kForeignMemory)) return self;
  const Guard guard(records_lock);
  LiveRecords &records = live_records();
  const auto [place, is_new] = records.places.try_emplace(self);
  if (is_new) place->second = records.objects.insert(records.objects.end(), self);
  return self;
}

void record_death(id self, SEL command) {
  if (const IMP own = compiled_root_method(self, Known::kDestruct)) call<void>(own, self, command);
  const Guard guard(records_lock);
  LiveRecords &records = live_records();
  if (const auto place = records.places.find(self); place != records.places.end()) {
    records.objects.erase(place->second);
    records.places.erase(place);
  }
}

void destroy_recorded_box(ByrefBox *box) {
  BoxRecord record;
  {
    const Guard guard(records_lock);
    record = live_records().boxes.at(box);
    live_records().boxes.erase(box);
  }
  record.destroy_variable(box);
}

// The layout is copied out, because a box on the heap does not keep it.
uintptr_t layout_of_box(const ByrefBox &box) {
  constexpr uintptr_t kOneStrongWord = 0x100;
  if (box.layout_kind() == ByrefBox::kHoldsStrongObject) return kOneStrongWord;
  return box.layout_kind() == ByrefBox::kHasLayout ? *reinterpret_cast<const uintptr_t *>(&box + 1)
                                                   : 0;
}

}  // namespace

void record_instances(Class root) {
  MethodSet &methods = state_of(root).methods;
  methods.add({selector(Known::kConstruct), "@16@0:8", reinterpret_cast<IMP>(record_birth)});
  methods.add({selector(Known::kDestruct), "v16@0:8", reinterpret_cast<IMP>(record_death)});
  note_methods_changed(root);
}

void record_box(ByrefBox &on_heap, const ByrefBox &on_stack) {
  const Guard guard(records_lock);
  live_records().boxes[&on_heap] = {layout_of_box(on_stack),
                                    std::exchange(on_heap.destroy_variable, destroy_recorded_box)};
}

Vector<Holder> live_holders() {
  const Guard guard(records_lock);
  Vector<Holder> holders;
  for (id object : live_records().objects) {
    if (load_isa(object).count() > 0) holders.push_back({object});
  }
  for (const auto &[box, record] : live_records().boxes) holders.push_back({box, true});
  return holders;
}

Vector<Reference> references_of(Holder holder) {
  if (!holder.is_box) return references_of(holder.object());
  auto *box = static_cast<ByrefBox *>(holder.address);
  const Guard guard(records_lock);
  const auto record = live_records().boxes.find(box);
  return references_of(*box, record == live_records().boxes.end() ? 0 : record->second.layout);
}

}  // namespace graft
