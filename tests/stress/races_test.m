// Runs each scenario on more threads than there are processors, and then all of them together.
#include <sys/wait.h>
#include <unistd.h>

#include "tests/stress/stress.h"

typedef const Scenario *const ScenarioList[];

static ScenarioList kEverything = {
    &kSwizzling,    &kLoadingCategories, &kInitializeCycles, &kWeakReferences, &kHandOffs,
    &kAssociations, &kMonitors,          &kObserving,        &kNotifications,  NULL};

static int usual_thread_count(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN) + 4; }

static void take_steps(ScenarioList scenarios) {
  unsigned count = 0;
  while (scenarios[count]) count++;
  for (int step = 0; step < 50; step++) {
    @autoreleasepool {
      scenarios[pick(count)]->step();
    }
  }
}

// The main thread calls `meanwhile` over and over.
static void race(int thread_count, ScenarioList scenarios, void (*meanwhile)(void)) {
  __block pthread_barrier_t all_have_begun;
  pthread_barrier_init(&all_have_begun, NULL, thread_count + 1);
  __block atomic_bool is_over = false;
  void (^work)(void) = [^{
    take_steps(scenarios);
    pthread_barrier_wait(&all_have_begun);
    do {
      take_steps(scenarios);
    } while (!is_over);
  } copy];

  pthread_t threads[thread_count];
  for (int index = 0; index < thread_count; index++) threads[index] = start_thread(work);
  pthread_barrier_wait(&all_have_begun);
  for (const double end = seconds_now() + seconds_for_a_test(); seconds_now() < end;) meanwhile();
  is_over = true;
  for (int index = 0; index < thread_count; index++) pthread_join(threads[index], NULL);

  @autoreleasepool {
    for (; *scenarios; scenarios++) {
      if ((*scenarios)->finish) (*scenarios)->finish();
    }
  }
  CHECK_EQUAL(Counted.living, 0);
}

static void rest(void) { usleep(10000); }

static void race_alone(const Scenario *scenario) {
  race(usual_thread_count(), (ScenarioList){scenario, NULL}, rest);
}

TEST(sends_race_with_swizzles_and_cache_growth) { race_alone(&kSwizzling); }
TEST(sends_race_with_the_loading_of_categories) { race_alone(&kLoadingCategories); }
TEST(threads_enter_cycles_of_initialize_anywhere) { race_alone(&kInitializeCycles); }
TEST(weak_loads_race_with_the_last_release) { race_alone(&kWeakReferences); }
TEST(objects_pass_between_threads_and_outlive_them) { race_alone(&kHandOffs); }
TEST(associations_are_replaced_while_being_read) { race_alone(&kAssociations); }
TEST(synchronized_admits_one_thread_at_a_time) { race_alone(&kMonitors); }
TEST(key_value_observers_come_and_go) { race_alone(&kObserving); }
TEST(notification_observers_come_and_go) { race_alone(&kNotifications); }

TEST(everything_at_once_on_more_threads_than_bias_has_tokens) { race(70, kEverything, rest); }

// The allocators of both sanitizers can be left locked in a child.
#if !UNDER_SANITIZER

// The child sends no +initialize, which is fatal there, and keeps off this program's own locks.
static void fork_and_work(void) {
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    alarm(60);
    take_steps(
        (ScenarioList){&kWeakReferences, &kAssociations, &kNotifications, &kObserving, NULL});
    _exit(0);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

TEST(a_child_forked_amid_everything_can_work) {
  race(usual_thread_count(), kEverything, fork_and_work);
}

#endif
