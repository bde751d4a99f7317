// Finding classes and images.
#include <dlfcn.h>
#include <link.h>

#include "runtime/api/hook.h"
#include "runtime/api/recent_names.h"
#include "runtime/api/results.h"
#include "runtime/loader/registration.h"
#include "runtime/model/class_table.h"
#include "runtime/model/protocols.h"
#include "runtime/platform/diagnostics.h"

using namespace graft;

namespace {

BOOL find_no_class(const char * /*name*/, Class * /*out_class*/) { return NO; }

BOOL find_image_name(Class cls, const char **out_name) {
  const Guard guard(class_lock);
  const Image *image = image_containing(cls);
  *out_name = image ? image->name : nullptr;
  return image != nullptr;
}

constinit Hook<objc_hook_getClass> missing_class_hook(find_no_class);
constinit Hook<objc_hook_getImageName> image_name_hook(find_image_name);

Class search_for_class(const char *name);
constinit RecentNames<Class, search_for_class> recent_classes;

// A name that this thread is asking the hook for. The hook may well look it up again.
struct Question {
  explicit Question(std::string_view name) : name(name), outer(std::exchange(innermost, this)) {}
  ~Question() { innermost = outer; }

  static inline constinit thread_local const Question *innermost = nullptr;
  std::string_view name;
  const Question *outer;
};

Class ask_hook_for_class(const char *name) {
  for (const Question *open = Question::innermost; open; open = open->outer) {
    if (open->name == name) return nullptr;
  }
  const Question question(name);
  Class supplied = nullptr;
  return missing_class_hook.get()(name, &supplied) ? supplied : nullptr;
}

Class search_for_class(const char *name) {
  Class cls = nullptr;
  bool is_permanent = false;
  {
    const Guard guard(class_lock);
    cls = find_class(name);
    if (cls) realize_while_locked(cls);
    is_permanent = cls && !has(cls, kAllocatedAtRunTime);
  }
  if (is_permanent) recent_classes.remember(name, cls);
  return cls ? cls : ask_hook_for_class(name);
}

Vector<Class> copy_of_all_classes() {
  const Guard guard(class_lock);
  return all_classes();
}

Vector<Class> classes_of(const Image *image) {
  Vector<Class> classes;
  if (!image) return classes;
  std::remove_copy_if(image->sections->classes.begin(), image->sections->classes.end(),
                      std::back_inserter(classes), is_absent);
  return classes;
}

const Image *image_at(const void *address) {
  const Guard guard(class_lock);
  return image_containing(address);
}

// Takes an address in the image, or its dlopen() handle.
Vector<Class> classes_to_enumerate(const void *image) {
  if (image == OBJC_DYNAMIC_CLASSES) {
    const Guard guard(class_lock);
    Vector<Class> classes = all_classes();
    std::erase_if(classes, [](Class cls) { return !has(cls, kAllocatedAtRunTime); });
    return classes;
  }
  dl_find_object unused;
  link_map *library = nullptr;
  if (_dl_find_object(const_cast<void *>(image), &unused) != 0 &&
      dlinfo(const_cast<void *>(image), RTLD_DI_LINKMAP, &library) == 0) {
    image = library->l_ld;
  }
  return classes_of(image_at(image));
}

}  // namespace

Class objc_getClass(const char *name) { return recent_classes.find(name); }

Class objc_lookUpClass(const char *name) { return recent_classes.find(name); }

Class objc_getMetaClass(const char *name) {
  Class cls = recent_classes.find(name);
  return cls ? cls->isa : nullptr;
}

Class objc_getRequiredClass(const char *name) {
  Class cls = recent_classes.find(name);
  if (!cls) fatal("link error: class '%s' not found.", name);
  return cls;
}

void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious) {
  missing_class_hook.wrap(hook, outPrevious);
}

int objc_getClassList(Class *buffer, int capacity) {
  const Vector<Class> classes = copy_of_all_classes();
  const int count = static_cast<int>(classes.size());
  if (buffer) std::copy_n(classes.begin(), std::clamp(capacity, 0, count), buffer);
  return count;
}

Class *objc_copyClassList(unsigned int *outCount) {
  return copy_list(copy_of_all_classes(), outCount);
}

void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                           Class subclassing,
                           void (^block)(Class, BOOL *) __attribute__((noescape))) {
  BOOL stop = NO;
  for (Class cls : classes_to_enumerate(image ? image : __builtin_return_address(0))) {
    if (namePrefix && !std::string_view(name_of(cls)).starts_with(namePrefix)) continue;
    if (subclassing && !inherits_from(cls->superclass, subclassing)) continue;
    if (conformingTo && !adopts_or_inherits(cls, as_description(conformingTo))) continue;
    block(cls, &stop);
    if (stop) return;
  }
}

const char **objc_copyImageNames(unsigned int *outCount) {
  Vector<const char *> names;
  const Guard guard(class_lock);
  for (const Image *image : known_images) names.push_back(image->name);
  return copy_list(names, outCount);
}

const char *class_getImageName(Class cls) {
  const char *name = nullptr;
  return cls && image_name_hook.get()(cls, &name) ? name : nullptr;
}

void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outPrevious) {
  image_name_hook.wrap(hook, outPrevious);
}

const char **objc_copyClassNamesForImage(const char *image, unsigned int *outCount) {
  Vector<const char *> names;
  const Guard guard(class_lock);
  for (const Image *each : known_images) {
    if (!image || std::strcmp(each->name, image) != 0) continue;
    for (Class cls : classes_of(each)) names.push_back(name_of(cls));
  }
  return copy_list(names, outCount);
}
