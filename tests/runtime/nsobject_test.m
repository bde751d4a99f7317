// The root class's own methods, and the hook behind for…in.
#include "tests/runtime/support/support.h"

@interface Performer : Host
@end
@implementation Performer
- (id)first:(id)first {
  return first;
}
- (id)first:(id)first second:(id)second {
  return second;
}
+ (id)first:(id)first {
  return self;
}
@end

TEST(an_object_equals_only_itself) {
  id object = NEW(Host);
  CHECK([object isEqual:object] && ![object isEqual:NEW(Host)] && ![object isEqual:nil]);
  CHECK_EQUAL([object hash], (__bridge void *)object);
  CHECK([object self] == object && ![object isProxy]);
}

TEST(an_instance_knows_its_place_in_the_hierarchy) {
  id object = NEW(Performer);
  CHECK([object class] == [Performer class] && [object superclass] == [Host class]);
  CHECK([object isKindOfClass:[Host class]] && ![object isKindOfClass:[Tracked class]]);
  CHECK([object isMemberOfClass:[Performer class]] && ![object isMemberOfClass:[Host class]]);
}

TEST(a_class_is_an_instance_of_its_metaclass) {
  id cls = [Performer class];
  CHECK([cls class] == cls && [cls superclass] == [Host class]);
  CHECK([cls isKindOfClass:[NSObject class]] && ![cls isKindOfClass:cls]);
  CHECK([cls isMemberOfClass:object_getClass(cls)] && [cls isEqual:cls]);
  CHECK([cls isSubclassOfClass:cls] && [cls isSubclassOfClass:[Host class]]);
  CHECK(![Host isSubclassOfClass:cls]);
  CHECK([cls copy] == cls && [cls mutableCopy] == cls);
}

TEST(objects_and_classes_report_their_methods) {
  SEL selector = @selector(first:second:);
  CHECK([NEW(Performer) respondsToSelector:selector] && ![Performer respondsToSelector:selector]);
  CHECK([Performer instancesRespondToSelector:selector]);
  IMP imp = class_getMethodImplementation([Performer class], selector);
  CHECK([NEW(Performer) methodForSelector:selector] == imp);
  CHECK([Performer instanceMethodForSelector:selector] == imp);
  CHECK([Performer methodForSelector:selector] == (IMP)_objc_msgForward);
  CHECK([NEW(Performer) forwardingTargetForSelector:selector] == nil);
}

TEST(performing_a_selector_passes_its_objects) {
  id object = NEW(Performer);
  id other = NEW(Host);
  CHECK([object performSelector:@selector(self)] == object);
  CHECK([object performSelector:@selector(first:) withObject:other] == other);
  CHECK([object performSelector:@selector(first:second:) withObject:nil withObject:other] == other);
  CHECK([Performer performSelector:@selector(first:) withObject:nil] == [Performer class]);
}

TEST(copying_goes_through_the_zone_methods) {
  CHECK_TEXT(AUTORELEASED((Tracked *)[NEW(Tracked) copy]).name, "copy");
  CHECK_TEXT(AUTORELEASED((Tracked *)[NEW(Tracked) mutableCopy]).name, "mutable");
  CHECK_ABORTS("-\\[Host copyWithZone:\\]: unrecognized selector", (void)[NEW(Host) copy]);
}

TEST(descriptions_are_nil_without_foundation) {
  CHECK(![NEW(Host) description] && ![NEW(Host) debugDescription]);
  CHECK(![Host description] && ![Host debugDescription]);
}

TEST(an_unrecognized_selector_aborts_naming_it) {
  CHECK_ABORTS("-\\[Host added\\]: unrecognized selector",
               [NEW(Host) doesNotRecognizeSelector:@selector(added)]);
}

static void note_class_of(id object) { note("%s", object_getClassName(object)); }

TEST(mutation_during_enumeration_aborts_unless_a_handler_is_set) {
  CHECK_ABORTS("mutat", objc_enumerationMutation(NEW(Host)));
  objc_setEnumerationMutationHandler(note_class_of);
  objc_enumerationMutation(NEW(Host));
  CHECK_NOTES("Host");
}
