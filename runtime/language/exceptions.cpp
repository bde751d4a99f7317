#include "runtime/language/exceptions.h"

#include <cxxabi.h>

#include <exception>
#include <string_view>
#include <typeinfo>

#include "runtime/model/classes.h"
#include "runtime/object/reference_count.h"

namespace graft {
namespace {

// A thrown object. Its type is a pointer type, so a handler receives the first word: the object.
struct ThrownObject {
  struct Type final : std::type_info {
    explicit Type(const char *name) : std::type_info(name) {}
    bool __is_pointer_p() const override { return true; }
  };

  // Null for a C++ exception.
  static const ThrownObject *with_type(const std::type_info *type) {
    if (!type || typeid(*type) != typeid(Type)) return nullptr;
    return reinterpret_cast<const ThrownObject *>(reinterpret_cast<const id *>(type) - 1);
  }

  id object;
  Type type;
};

constinit std::terminate_handler previous_terminate_handler = nullptr;

void report_and_terminate() {
  if (const auto *thrown = ThrownObject::with_type(abi::__cxa_current_exception_type())) {
    uncaught_exception_handler.load()(thrown->object);
  }
  previous_terminate_handler();
}

id leave_unchanged(id object) { return object; }
int match_by_superclass(Class wanted, id object) { return inherits_from(class_of(object), wanted); }
void ignore_uncaught(id /*object*/) {}

}  // namespace

constinit std::atomic<objc_exception_preprocessor> exception_preprocessor = leave_unchanged;
constinit std::atomic<objc_exception_matcher> exception_matcher = match_by_superclass;
constinit std::atomic<objc_uncaught_exception_handler> uncaught_exception_handler = ignore_uncaught;

// Never constructed: clang emits the instances.
struct CatchClause final : std::type_info {
  bool __do_catch(const std::type_info *thrown_type, void **thrown, unsigned outer) const override;

  // Null for @catch (id), and for a weakly linked class that is absent.
  Class cls;
};

bool CatchClause::__do_catch(const std::type_info *thrown_type, void ** /*thrown*/,
                             unsigned /*outer*/) const {
  const auto *thrown = ThrownObject::with_type(thrown_type);
  if (!thrown) return false;
  return cls ? exception_matcher.load()(cls, thrown->object) : name() == std::string_view("id");
}

// C++ cannot name a vtable. A pointer to one skips its first two words.
asm(R"(
  .globl objc_ehtype_vtable
  .set objc_ehtype_vtable, _ZTVN5graft11CatchClauseE
)");
extern "C" OBJC_VISIBLE const void *const objc_ehtype_vtable[3];

struct EmittedCatchClause {
  const void *const *vtable;
  const char *name;
  Class cls;
};
static_assert(sizeof(EmittedCatchClause) == sizeof(CatchClause));

extern "C" OBJC_VISIBLE constinit const EmittedCatchClause OBJC_EHTYPE_id{objc_ehtype_vtable + 2,
                                                                          "id", nullptr};

// Called through this, __cxa_throw() is not known to be noreturn, and so is jumped to.
constinit void (*const volatile throw_in_cxx)(void *, std::type_info *,
                                              void (*)(void *)) = abi::__cxa_throw;

void throw_object(id object) {
  object = retain(exception_preprocessor.load()(object));
  auto *thrown = new (abi::__cxa_allocate_exception(sizeof(ThrownObject)))
      ThrownObject{object, ThrownObject::Type(name_of(class_of(object)))};
  throw_in_cxx(thrown, &thrown->type,
               [](void *memory) { release(static_cast<ThrownObject *>(memory)->object); });
}

void install_terminate_handler() {
  previous_terminate_handler = std::set_terminate(report_and_terminate);
}

}  // namespace graft
