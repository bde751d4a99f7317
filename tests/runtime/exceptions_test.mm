// Objective-C exceptions, alone and mixed with C++ ones.
#include <objc/objc-exception.h>

#include <cstdio>
#include <exception>

#include "tests/runtime/support/support.h"

@interface Impostor : NSObject
@end
@implementation Impostor
- (BOOL)isKindOfClass:(Class)cls {
  return YES;
}
- (Class)class {
  return [Host class];
}
@end

namespace {

struct NotesUnwinding {
  ~NotesUnwinding() { note("unwound"); }
};

// The exception is the only owner of what this throws.
void throw_tracked(const char *name) {
  PRECISE id thrown = new_tracked(name);
  @try {
    // Under ARC, @throw would also put the object in the pool.
    objc_exception_throw(thrown);
  } @finally {
    RELEASE(thrown);
  }
}

const char *clause_that_takes(id thrown) {
  @try {
    @throw thrown;
  } @catch (Tracked *tracked) {
    return "Tracked";
  } @catch (Host *host) {
    return "Host";
  } @catch (id other) {
    return "id";
  }
}

}  // namespace

TEST(a_clause_matches_by_the_real_superclass_chain) {
  CHECK_TEXT(clause_that_takes(NEW(Host)), "Host");
  CHECK_TEXT(clause_that_takes(NEW(make_subclass([Host class], "ThrownChild"))), "Host");
  CHECK_TEXT(clause_that_takes(NEW(Impostor)), "id");
  CHECK_TEXT(clause_that_takes([Host class]), "id");
  CHECK_TEXT(clause_that_takes(nil), "id");
}

TEST(the_exception_owns_the_object_until_it_is_destroyed) {
  @try {
    throw_tracked("thrown");
  } @catch (Tracked *caught) {
    note("caught-%s", caught.name);
  }
  CHECK_NOTES("caught-thrown ~thrown");
}

TEST(finally_runs_on_each_way_out_and_rethrowing_keeps_the_object) {
  @try {
    @try {
      throw_tracked("thrown");
    } @catch (id caught) {
      note("inner");
      @throw;
    } @finally {
      note("finally");
    }
  } @catch (Tracked *caught) {
    note("outer-%s", caught.name);
  } @finally {
    note("last");
  }
  CHECK_NOTES("inner finally outer-thrown ~thrown last");
}

TEST(cpp_runs_destructors_for_an_object_and_can_catch_it) {
  try {
    const NotesUnwinding guard;
    throw_tracked("a");
  } catch (int) {
    note("int");
  } catch (...) {
    note("any");
  }
  try {
    throw_tracked("b");
  } catch (Host *) {
    note("Host");
  } catch (Tracked *caught) {
    note("caught-%s", caught.name);
  }
  CHECK_NOTES("unwound any ~a caught-b ~b");
}

TEST(an_object_can_travel_in_an_exception_ptr) {
  std::exception_ptr carried;
  try {
    throw_tracked("a");
  } catch (...) {
    carried = std::current_exception();
  } @
  try {
    std::rethrow_exception(carried);
  } @catch (Tracked *caught) {
    note("caught-%s", caught.name);
  }
  carried = nullptr;
  CHECK_NOTES("caught-a ~a");
}

TEST(a_cpp_value_passes_catch_id_and_runs_finally) {
  try {
    @try {
      throw "text";
    } @catch (id caught) {
      note("id");
    } @finally {
      note("finally");
    }
  } catch (const char *text) {
    note("%s", text);
  } @
  try {
    throw 1;
  } @catch (...) {
    note("any");
  }
  CHECK_NOTES("finally text any");
}

TEST(the_preprocessor_chooses_what_is_thrown) {
  const objc_exception_preprocessor replace = [](id) -> id { return NEW(Host); };
  const objc_exception_preprocessor previous = objc_setExceptionPreprocessor(replace);
  CHECK_TEXT(clause_that_takes(NEW(NSObject)), "Host");
  CHECK(objc_setExceptionPreprocessor(previous) == replace);
  CHECK_TEXT(clause_that_takes(NEW(NSObject)), "id");
}

TEST(the_matcher_decides_typed_clauses) {
  const objc_exception_matcher previous =
      objc_setExceptionMatcher([](Class type, id) -> int { return type == [Host class]; });
  CHECK_TEXT(clause_that_takes(NEW(Tracked)), "Host");
  objc_setExceptionMatcher(previous);
  CHECK_TEXT(clause_that_takes(NEW(Tracked)), "Tracked");
}

static void report_uncaught(id thrown) {
  std::fprintf(stderr, "handler saw %s\n", object_getClassName(thrown));
}

// On a thread of their own, where the test framework's catch (...) is not above them.
static void leave_uncaught(void (^thrower)()) {
  objc_setUncaughtExceptionHandler(report_uncaught);
  on_thread(thrower);
}

TEST(an_uncaught_object_goes_to_the_handler_and_then_terminates) {
  CHECK_ABORTS("^handler saw Host\n.*terminat", leave_uncaught(^{
                 @throw [Host new];
               }));
}

TEST(an_uncaught_cpp_value_skips_the_handler) {
  CHECK_ABORTS("^terminate called after throwing an instance of 'int'", leave_uncaught(^{
                 clause_that_takes(nil);
                 throw 1;
               }));
}

TEST(objc_terminate_calls_the_terminate_handler) {
  CHECK_ABORTS("own handler", {
    std::set_terminate([] {
      std::fputs("own handler", stderr);
      std::abort();
    });
    objc_terminate();
  });
}
