#include "runtime/loader/load_methods.h"

#include "runtime/language/monitors.h"
#include "runtime/loader/registration.h"
#include "runtime/model/methods.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/options.h"

namespace graft {
namespace {

struct LoadCall {
  void run() const {
    if (options.print_load_methods) {
      inform("LOAD: +[%s%s%s%s load]", name_of(cls), category ? "(" : "",
             category ? category->name : "", category ? ")" : "");
    }
    call<void>(imp, as_object(cls), selector(Known::kLoad));
  }

  Class cls;
  Category category;
  IMP imp;
};

struct LoadQueue {
  Vector<LoadCall> classes;
  Vector<LoadCall> categories;
};

// Set while this thread is calling +load methods.
constinit thread_local LoadQueue *running_queue = nullptr;

// Its address names the monitor that keeps two threads' +load methods apart.
constexpr char kLoadMonitor = 0;

void enqueue(Vector<LoadCall> &calls, Class cls, Category category, MethodList *class_methods) {
  if (Method method = find_compiled_method(class_methods, name_of(selector(Known::kLoad)))) {
    calls.push_back({cls, category, method->load_imp()});
  }
}

void schedule_class(LoadQueue &queue, Class cls) REQUIRES(class_lock) {
  if (!cls || has(cls, kLoadScheduled)) return;
  schedule_class(queue, cls->superclass);
  change_flags(cls, kLoadScheduled);
  enqueue(queue.classes, cls, nullptr, description_of(cls->isa).methods);
}

void schedule_image(LoadQueue &queue, const ImageSections &sections) {
  const Guard guard(class_lock);
  for (Class cls : sections.classes_with_load) {
    if (!is_absent(cls)) schedule_class(queue, cls);
  }
  for (Category category : sections.categories_with_load) {
    if (is_absent(category->cls)) continue;
    schedule_class(queue, category->cls);
    enqueue(queue.categories, category->cls, category, category->class_methods);
  }
}

// A +load that opens a library adds to the queue.
void run_queue(LoadQueue &queue) {
  void *pool = push_pool();
  while (!queue.classes.empty() || !queue.categories.empty()) {
    Vector<LoadCall> &next = queue.classes.empty() ? queue.categories : queue.classes;
    for (const LoadCall &load : std::exchange(next, {})) load.run();
  }
  pop_pool(pool);
}

}  // namespace

void call_load_methods(const Image &image) {
  if (running_queue) return schedule_image(*running_queue, *image.sections);

  const MonitorGuard guard(&kLoadMonitor);
  LoadQueue queue;
  schedule_image(queue, *image.sections);
  if (queue.classes.empty() && queue.categories.empty()) return;
  running_queue = &queue;
  run_queue(queue);
  running_queue = nullptr;
}

}  // namespace graft
