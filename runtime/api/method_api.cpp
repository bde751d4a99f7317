// Finding, describing, adding and swizzling methods.
#include "runtime/abi/type_encoding.h"
#include "runtime/api/results.h"
#include "runtime/dispatch/lookup.h"
#include "runtime/model/methods.h"
#include "runtime/object/queries.h"

using namespace graft;

namespace {

// The result is type 0.
std::string_view type_at(Method method, size_t position) {
  MethodTypes types(method ? method->types : nullptr);
  std::string_view type = types.next();
  for (; position > 0 && !type.empty(); --position) type = types.next();
  return type;
}

void fill_buffer(char *buffer, size_t capacity, std::string_view text) {
  if (!buffer) return;
  std::fill(buffer + text.copy(buffer, capacity), buffer + capacity, '\0');
}

}  // namespace

Method class_getInstanceMethod(Class cls, SEL name) {
  if (!cls || !name) return nullptr;
  Method method = look_up(cls, name);
  return is_miss(method) ? nullptr : method;
}

Method class_getClassMethod(Class cls, SEL name) {
  return cls ? class_getInstanceMethod(is_metaclass(cls) ? cls : cls->isa, name) : nullptr;
}

IMP class_getMethodImplementation(Class cls, SEL name) {
  return cls && name ? imp_for_send(cls, name, false) : nullptr;
}

#ifdef __x86_64__
IMP class_getMethodImplementation_stret(Class cls, SEL name) {
  return cls && name ? imp_for_send(cls, name, true) : nullptr;
}
#endif

BOOL class_respondsToSelector(Class cls, SEL selector) { return instances_respond(cls, selector); }

Method *class_copyMethodList(Class cls, unsigned int *outCount) {
  if (!cls) return ResultList<Method>(0).finish(outCount);
  const ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  return copy_list(state.methods.all(), outCount);
}

BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types) {
  if (!cls || !name) return NO;
  realized(cls);
  const Guard guard(class_lock);
  return add_method_unless_present(cls, name, imp, types) == nullptr;
}

IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types) {
  if (!cls || !name) return nullptr;
  realized(cls);
  const Guard guard(class_lock);
  Method existing = add_method_unless_present(cls, name, imp, types);
  return existing && imp ? set_implementation(existing, imp) : nullptr;
}

IMP method_setImplementation(Method method, IMP imp) {
  if (!method || !imp) return nullptr;
  const Guard guard(class_lock);
  return set_implementation(method, imp);
}

void method_exchangeImplementations(Method first, Method second) {
  if (!first || !second) return;
  const Guard guard(class_lock);
  // Between the two stores, both have one IMP. Were it the wrapper's, which is conventionally the
  // second, another thread's send would recurse through it until the stack ran out.
  set_implementation(first, set_implementation(second, first->load_imp()));
}

void _objc_flush_caches(Class cls) {
  const Guard guard(class_lock);
  if (!cls || has(cls, kRealized)) flush_caches(cls);
}

SEL method_getName(Method method) { return method ? method->name : nullptr; }

IMP method_getImplementation(Method method) { return method ? method->load_imp() : nullptr; }

const char *method_getTypeEncoding(Method method) { return method ? method->types : nullptr; }

// A method begins with the two fields of a description.
objc_method_description *method_getDescription(Method method) {
  return reinterpret_cast<objc_method_description *>(method);
}

unsigned int method_getNumberOfArguments(Method method) {
  MethodTypes types(method_getTypeEncoding(method));
  types.next();
  unsigned count = 0;
  while (!types.next().empty()) ++count;
  return count;
}

char *method_copyReturnType(Method method) {
  return method ? copy_text(type_at(method, 0)) : nullptr;
}

char *method_copyArgumentType(Method method, unsigned int index) {
  const std::string_view type = type_at(method, size_t{index} + 1);
  return type.empty() ? nullptr : copy_text(type);
}

void method_getReturnType(Method method, char *buffer, size_t capacity) {
  fill_buffer(buffer, capacity, type_at(method, 0));
}

void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t capacity) {
  fill_buffer(buffer, capacity, type_at(method, size_t{index} + 1));
}

size_t graft_lengthOfEncodedType(const char *encoding) { return first_type(encoding).size(); }
