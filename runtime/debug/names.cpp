#include "runtime/debug/names.h"

#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <cstdio>

#include "runtime/loader/images.h"

namespace graft {
namespace {

bool is_in_list(Method method, MethodList *list) {
  const std::span<objc_method> methods = entries(list);
  return method >= methods.data() && method < methods.data() + methods.size();
}

const char *name_of_category_with(Method method) REQUIRES(class_lock) {
  const Image *image = image_containing(method);
  if (!image) return "added at run time";
  for (Category category : image->sections->categories) {
    if (is_in_list(method, category->instance_methods) ||
        is_in_list(method, category->class_methods)) {
      return category->name;
    }
  }
  return nullptr;
}

// A key can be any number. The kernel reads it as a path, and reports a fault without raising one.
bool is_readable_string(const char *text) {
  return syscall(SYS_faccessat, -1, text, F_OK) == 0 || (errno != EFAULT && errno != ENAMETOOLONG);
}

}  // namespace

std::string formatted(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = nullptr;
  const int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0) out_of_memory(std::string_view(format).size());
  std::string result(text, length);
  std::free(text);
  return result;
}

std::string name_of_message(Class cls, SEL name) {
  return formatted("%c[%s %s]", method_sign(cls), name_of(cls), name_of(name));
}

std::string name_of_provider(Class cls, Method method) {
  const auto is_it = [method](objc_method &each) { return &each == method; };
  while (cls->superclass && !state_of(cls).methods.all().find_if(is_it)) cls = cls->superclass;
  const char *category =
      is_in_list(method, description_of(cls).methods) ? nullptr : name_of_category_with(method);
  return category ? formatted("%s(%s)", name_of(cls), category) : name_of(cls);
}

std::string name_of_association_key(const void *key) {
  const auto *text = static_cast<const char *>(key);
  if (is_readable_string(text) && is_registered(as_selector(text))) {
    return formatted("@selector(%s)", text);
  }
  Dl_info symbol;
  if (dladdr(key, &symbol) && symbol.dli_sname && symbol.dli_saddr == key) {
    return formatted("&%s", symbol.dli_sname);
  }
  return formatted("%p", key);
}

}  // namespace graft
