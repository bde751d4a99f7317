// Protocols, compiled and made at run time.
#include <objc/Protocol.h>

#include "tests/runtime/support/support.h"

@protocol Contested
- (void)fromExecutable;
@end

@protocol Base
- (int)inherited;
@property(readonly) int inheritedProperty;
@end

@protocol Derived <Base>
- (void)required:(int)argument;
+ (void)requiredOfClass;
@property(readonly) int size;
@property(class, readonly) int classSize;
@optional
- (void)optional;
+ (void)optionalOfClass;
@end

@protocol Marker
@end

@protocol SubMarker <Marker>
@end

@interface Adopter : NSObject <SubMarker>
@end
@implementation Adopter
@end

@interface AdopterChild : Adopter
@end
@implementation AdopterChild
@end

@interface PosingAsAdopter : NSObject
@end
@implementation PosingAsAdopter
- (Class)class {
  return [Adopter class];
}
@end

TEST(a_protocol_is_an_object_found_by_name) {
  CHECK(objc_getProtocol("Derived") == @protocol(Derived));
  CHECK_TEXT(protocol_getName(@protocol(Derived)), "Derived");
  CHECK_TEXT(object_getClassName(@protocol(Derived)), "Protocol");
  CHECK([(id) @protocol(Derived) isKindOfClass:[NSObject class]]);
  CHECK([(id) @protocol(Derived) isEqual:objc_getProtocol("Derived")]);
  CHECK(objc_getProtocol("Unknown") == nil);
  unsigned count = 0;
  FREED Protocol *OBJC_UNRETAINED *all = objc_copyProtocolList(&count);
  CHECK(list_contains(all, (__bridge void *)@protocol(Base)) && all[count] == nil);
}

TEST(the_first_definition_wins_and_later_images_refer_to_it) {
  open_plugin("shared_names");
  Class adopter = objc_getClass("PluginAdopter");
  Protocol *first = @protocol(Contested);
  CHECK(send_for_number(adopter, @selector(protocolInPlugin)) == (long)first);
  FREED Protocol *OBJC_UNRETAINED *adopted = class_copyProtocolList(adopter, NULL);
  CHECK(adopted[0] == first && adopted[1] == nil);
  CHECK(protocol_getMethodDescription(first, @selector(fromExecutable), YES, YES).name);
  CHECK(!protocol_getMethodDescription(first, @selector(fromPlugin), YES, YES).name);
}

TEST(conformance_follows_inherited_protocols) {
  CHECK(protocol_conformsToProtocol(@protocol(Derived), @protocol(Base)));
  CHECK(!protocol_conformsToProtocol(@protocol(Base), @protocol(Derived)));
  CHECK(protocol_isEqual(@protocol(Base), @protocol(Base)));
  CHECK(!protocol_isEqual(@protocol(Derived), @protocol(Base)));
  unsigned count = 0;
  FREED Protocol *OBJC_UNRETAINED *bases = protocol_copyProtocolList(@protocol(Derived), &count);
  CHECK(count == 1 && bases[0] == @protocol(Base) && bases[1] == nil);
}

TEST(protocols_of_one_name_are_equal) {
  static Protocol *first;
  static Protocol *second;
  first = objc_allocateProtocol("Twin");
  second = objc_allocateProtocol("Twin");
  CHECK(first != second && protocol_isEqual(first, second));
}

TEST(the_function_ignores_superclasses_and_the_method_walks_them) {
  CHECK(class_conformsToProtocol([Adopter class], @protocol(Marker)));
  CHECK(!class_conformsToProtocol([AdopterChild class], @protocol(Marker)));
  CHECK([AdopterChild conformsToProtocol:@protocol(Marker)]);
  CHECK([NEW(AdopterChild) conformsToProtocol:@protocol(Marker)]);
  CHECK([NEW(PosingAsAdopter) conformsToProtocol:@protocol(Marker)]);
  CHECK(![Adopter conformsToProtocol:@protocol(Base)]);
}

TEST(a_class_can_adopt_a_protocol_it_does_not_conform_to) {
  CHECK(!class_addProtocol([Adopter class], @protocol(Marker)));
  CHECK(class_addProtocol([Adopter class], @protocol(Derived)));
  CHECK([AdopterChild conformsToProtocol:@protocol(Base)]);
  unsigned count = 0;
  FREED Protocol *OBJC_UNRETAINED *adopted = class_copyProtocolList([Adopter class], &count);
  CHECK(count == 2 && list_contains(adopted, (__bridge void *)@protocol(Derived)));
}

static const char *method_names(Protocol *protocol, BOOL isRequired, BOOL isInstance) {
  unsigned count = 0;
  FREED struct objc_method_description *methods =
      protocol_copyMethodDescriptionList(protocol, isRequired, isInstance, &count);
  for (unsigned i = 0; i < count; i++) note("%s", sel_getName(methods[i].name));
  CHECK(count ? methods[count].name == NULL : methods == NULL);
  return take_notes();
}

TEST(methods_are_listed_by_kind_without_inherited_ones) {
  CHECK_TEXT(method_names(@protocol(Derived), NO, YES), "optional");
  CHECK_TEXT(method_names(@protocol(Derived), NO, NO), "optionalOfClass");
  CHECK(strstr(method_names(@protocol(Derived), YES, NO), "requiredOfClass"));
  CHECK(!strstr(method_names(@protocol(Derived), YES, YES), "inherited"));
  CHECK_TEXT(method_names(@protocol(Marker), YES, YES), "");
}

TEST(finding_a_method_or_property_searches_inherited_protocols) {
  Protocol *derived = @protocol(Derived);
  struct objc_method_description found =
      protocol_getMethodDescription(derived, @selector(inherited), YES, YES);
  CHECK(found.name == @selector(inherited));
  CHECK_TEXT(found.types, "i16@0:8");
  CHECK(!protocol_getMethodDescription(derived, @selector(optional), YES, YES).types);
  CHECK(protocol_getProperty(derived, "inheritedProperty", YES, YES));
  CHECK(protocol_getProperty(derived, "classSize", YES, NO));
  CHECK(!protocol_getProperty(derived, "classSize", YES, YES));
}

TEST(properties_are_listed_by_kind) {
  unsigned count = 0;
  FREED objc_property_t *own = protocol_copyPropertyList(@protocol(Derived), &count);
  CHECK(count == 1 && strcmp(property_getName(own[0]), "size") == 0);
  FREED objc_property_t *ofClass = protocol_copyPropertyList2(@protocol(Derived), &count, YES, NO);
  CHECK(count == 1 && strcmp(property_getName(ofClass[0]), "classSize") == 0);
}

TEST(a_made_protocol_is_invisible_until_registered) {
  CHECK(objc_allocateProtocol("Base") == nil);
  Protocol *made = objc_allocateProtocol("Made");
  protocol_addProtocol(made, @protocol(Base));
  protocol_addMethodDescription(made, @selector(added), "q@:", NO, YES);
  protocol_addProperty(made, "size", &(objc_property_attribute_t){"T", "i"}, 1, YES, YES);
  CHECK(objc_getProtocol("Made") == nil);
  objc_registerProtocol(made);
  CHECK(objc_getProtocol("Made") == made && protocol_conformsToProtocol(made, @protocol(Base)));
  CHECK_TEXT(method_names(made, NO, YES), "added");
  CHECK_TEXT(property_getAttributes(protocol_getProperty(made, "size", YES, YES)), "Ti");
}

TEST(a_registered_protocol_is_frozen) {
  Protocol *made = objc_allocateProtocol("Made");
  objc_registerProtocol(made);
  CHECK_LOGS("'Made' was already registered", objc_registerProtocol(made));
  CHECK_LOGS("'Made' is not under construction", {
    protocol_addMethodDescription(made, @selector(added), "q@:", YES, YES);
    protocol_addProtocol(made, @protocol(Base));
    protocol_addProperty(made, "size", NULL, 0, YES, YES);
    CHECK_TEXT(method_names(made, YES, YES), "");
    CHECK(!protocol_copyProtocolList(made, NULL) && !protocol_copyPropertyList(made, NULL));
  });
}

TEST(only_a_registered_protocol_can_be_adopted) {
  CHECK_LOGS("'Unfinished' is still under construction", {
    Protocol *made = objc_allocateProtocol("Made");
    protocol_addProtocol(made, objc_allocateProtocol("Unfinished"));
    CHECK(!protocol_copyProtocolList(made, NULL));
  });
}

TEST(a_nil_protocol_gives_nothing) {
  CHECK_TEXT(protocol_getName(nil), "nil");
  CHECK(!protocol_conformsToProtocol(nil, @protocol(Base)));
  CHECK(!protocol_conformsToProtocol(@protocol(Base), nil));
  CHECK(!protocol_isEqual(@protocol(Base), nil));
  CHECK(!class_conformsToProtocol([Adopter class], nil) && ![Adopter conformsToProtocol:nil]);
  CHECK(!class_conformsToProtocol(Nil, @protocol(Base)) &&
        !class_addProtocol(Nil, @protocol(Base)));
  CHECK(!protocol_getMethodDescription(nil, @selector(inherited), YES, YES).name);
  CHECK(!protocol_copyProtocolList(nil, NULL) && !protocol_copyPropertyList(nil, NULL));
  CHECK(!protocol_getProperty(nil, "size", YES, YES));
  CHECK_TEXT(method_names(nil, YES, YES), "");
}
