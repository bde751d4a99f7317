// What the search for retain cycles asks of blocks and of the concrete collections. A user's
// subclass of a collection keeps its objects in ivars, which the runtime reads for itself.
#include "foundation/debugging/links.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>

#include "foundation/exceptions/backtrace.h"
#include "foundation/strings/string_access.h"

namespace graft {

void visit_element(id element, size_t index, graft_reference_visitor visit) {
  visit(element, ("[" + std::to_string(index) + "]").c_str());
}

// Other keys are not described, since that would run their code.
void visit_entry(id key, id value, graft_reference_visitor visit) {
  constexpr size_t kLongestKey = 80;
  visit(key, "[key]");
  const std::string text = key && is_concrete_string(key) ? utf8_of(key) : "";
  const bool fits = !text.empty() && text.size() <= kLongestKey && !text.contains('\n');
  visit(value, fits ? ("[@\"" + text + "\"]").c_str() : "[value]");
}

namespace {

// Not the views of other collections, whose elements belong to those.
bool stores_its_elements(id collection) {
  static constexpr std::string_view kConcreteClasses[] = {
      "__NSArrayI",      "__NSArrayM",     "__NSSingleObjectArrayI", "__NSSetI",
      "__NSSetM",        "NSCountedSet",   "__NSOrderedSetI",        "__NSOrderedSetM",
      "__NSDictionaryI", "__NSDictionaryM"};
  for (Class cls = object_getClass(collection); cls; cls = class_getSuperclass(cls)) {
    for (std::string_view name : kConcreteClasses) {
      if (name == class_getName(cls)) return true;
    }
  }
  return false;
}

void visit_sequence(id sequence, graft_reference_visitor visit) {
  if (!stores_its_elements(sequence)) return;
  size_t index = 0;
  for (id element in sequence) visit_element(element, index++, visit);
}

}  // namespace
}  // namespace graft

@implementation NSArray (GraftReferences)
- (void)graft_visitReferences:(graft_reference_visitor)visit {
  graft::visit_sequence(self, visit);
}
@end

@implementation NSOrderedSet (GraftReferences)
- (void)graft_visitReferences:(graft_reference_visitor)visit {
  graft::visit_sequence(self, visit);
}
@end

@implementation NSSet (GraftReferences)
- (void)graft_visitReferences:(graft_reference_visitor)visit {
  if (!graft::stores_its_elements(self)) return;
  for (id member in self) visit(member, "[member]");
}
@end

@implementation NSDictionary (GraftReferences)
- (void)graft_visitReferences:(graft_reference_visitor)visit {
  if (!graft::stores_its_elements(self)) return;
  [self enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *) {
    graft::visit_entry(key, value, visit);
  }];
}
@end

@interface NSBlock : NSObject
@end

@implementation NSBlock (GraftReferences)
// Null if the program has been stripped.
- (const char *)graft_functionName {
  // It follows the isa and the flags.
  const uintptr_t function = reinterpret_cast<const uintptr_t *>(self)[2];
  const std::string name = graft::name_of_function_at(function);
  return name.empty() ? nullptr : [NSString stringWithUTF8String:name.c_str()].UTF8String;
}
@end
