// Declared properties: their accessors and their attributes.
#include <objc/objc-abi.h>

#include "tests/runtime/support/support.h"

@interface Holder : NSObject
@property(atomic, strong) id atomicStrong;
@property(nonatomic, strong) id plainStrong;
@property(atomic, copy) id atomicCopy;
@property(nonatomic, copy, getter=currentCopy) Tracked *plainCopy;
@property(atomic) Large large;
@end
@implementation Holder
- (void)dealloc {
  RELEASE(_atomicStrong);
  RELEASE(_plainStrong);
  RELEASE(_atomicCopy);
  RELEASE(_plainCopy);
  SUPER_DEALLOC;
}
@end

@interface HolderChild : Holder
@end
@implementation HolderChild
@end

TEST(strong_setters_retain_the_new_value_and_release_the_old) {
  PRECISE Holder *holder = NEW(Holder);
  @autoreleasepool {
    holder.atomicStrong = AUTORELEASED(new_tracked("atomic"));
    holder.plainStrong = AUTORELEASED(new_tracked("plain"));
  }
  @autoreleasepool {
    holder.plainStrong = holder.plainStrong;
    holder.atomicStrong = holder.atomicStrong;
  }
  CHECK_NOTES("");
  holder.atomicStrong = nil;
  holder.plainStrong = nil;
  CHECK_NOTES("~atomic ~plain");
}

TEST(copying_setters_send_copy_with_zone) {
  add_method_returning([Tracked class], @selector(copy), 0);
  Holder *holder = NEW(Holder);
  holder.atomicCopy = NEW(Tracked);
  holder.plainCopy = NEW(Tracked);
  CHECK_TEXT([(Tracked *)holder.atomicCopy name], "copy");
  CHECK_TEXT(holder.plainCopy.name, "copy");
}

static OBJC_UNRETAINED Holder *reentered_holder;

static void read_from_another_thread(void) {
  on_thread(^{
    note("read-%s", reentered_holder.atomicCopy ? "value" : "nil");
  });
}

@interface ReadsWhenCopied : NSObject
@end
@implementation ReadsWhenCopied
- (id)copyWithZone:(struct _NSZone *)zone {
  read_from_another_thread();
  Tracked *copy = new_tracked("copy");
  copy.farewell = ^(OBJC_UNRETAINED id dying) {
    read_from_another_thread();
  };
  return copy;
}
@end

TEST(an_atomic_setter_copies_before_its_lock_and_releases_after) {
  PRECISE Holder *holder = NEW(Holder);
  reentered_holder = holder;
  holder.atomicCopy = NEW(ReadsWhenCopied);
  holder.atomicCopy = nil;
  CHECK_NOTES("read-nil ~copy read-nil");
}

TEST(atomic_properties_are_never_seen_half_written) {
  Holder *holder = NEW(Holder);
  holder.atomicStrong = NEW(Host);
  on_threads(3, ^(int index) {
    for (long i = 0; i < 3000; i++) {
      @autoreleasepool {
        holder.atomicStrong = NEW(Host);
        holder.large = (Large){{i, i, i, i, i, i}};
        CHECK([holder.atomicStrong isMemberOfClass:[Host class]]);
        Large seen = holder.large;
        CHECK_EQUAL(seen.values[0], seen.values[5]);
      }
    }
  });
}

#if !__has_feature(objc_arc)

static ptrdiff_t offset_of_value(void) {
  return ivar_getOffset(class_getInstanceVariable([Holder class], "_atomicStrong"));
}

TEST(only_an_atomic_getter_keeps_its_result_alive) {
  Holder *holder = NEW(Holder);
  id value = NEW(NSObject);
  objc_setProperty_nonatomic(holder, NULL, value, offset_of_value());
  CHECK_EQUAL([objc_getProperty(holder, NULL, offset_of_value(), NO) retainCount], 2);
  @autoreleasepool {
    CHECK_EQUAL([objc_getProperty(holder, NULL, offset_of_value(), YES) retainCount], 3);
  }
  CHECK_EQUAL([value retainCount], 2);
}

TEST(the_general_setter_retains_copies_or_makes_a_mutable_copy) {
  Holder *holder = NEW(Holder);
  id value = [new_tracked("value") autorelease];
  const char *const expected[] = {"value", "copy", "mutable"};
  for (signed char copies = 0; copies < 3; copies++) {
    objc_setProperty(holder, NULL, offset_of_value(), value, YES, copies);
    CHECK_TEXT([(Tracked *)holder.atomicStrong name], expected[copies]);
  }
}

#endif

static const char *attributes_of(objc_property_t property) {
  unsigned count = 0;
  FREED objc_property_attribute_t *attributes = property_copyAttributeList(property, &count);
  for (unsigned i = 0; i < count; i++) note("%s=%s", attributes[i].name, attributes[i].value);
  CHECK(count ? attributes[count].name == NULL : attributes == NULL);
  return take_notes();
}

static objc_property_t add_property(const objc_property_attribute_t *attributes, unsigned count) {
  CHECK(class_addProperty([Holder class], "made", attributes, count));
  return class_getProperty([Holder class], "made");
}

TEST(a_compiled_property_gives_its_attributes) {
  objc_property_t property = class_getProperty([HolderChild class], "plainCopy");
  CHECK_TEXT(property_getName(property), "plainCopy");
  CHECK_TEXT(property_getAttributes(property), "T@\"Tracked\",C,N,GcurrentCopy,V_plainCopy");
  CHECK_TEXT(attributes_of(property), "T=@\"Tracked\" C= N= G=currentCopy V=_plainCopy");
  FREED char *getter = property_copyAttributeValue(property, "G");
  FREED char *flag = property_copyAttributeValue(property, "N");
  CHECK_TEXT(getter, "currentCopy");
  CHECK_TEXT(flag, "");
  CHECK(property_copyAttributeValue(property, "W") == NULL);
}

TEST(joining_keeps_order_quotes_long_names_and_drops_null_values) {
  objc_property_t property = add_property(
      (objc_property_attribute_t[]){{"V", "x"}, {"long", "y"}, {"W", NULL}, {"N", ""}}, 4);
  CHECK_TEXT(property_getAttributes(property), "Vx,\"long\"y,N");
  CHECK_TEXT(attributes_of(property), "V=x long=y N=");
}

TEST(splitting_happens_at_every_comma_and_drops_empty_fields) {
  objc_property_t property = add_property(&(objc_property_attribute_t){"T", "{a<b,c>},,N,"}, 1);
  CHECK_TEXT(attributes_of(property), "T={a<b c=>} N=");
}

TEST(an_empty_attribute_list_reads_back_as_null) {
  CHECK_TEXT(attributes_of(add_property(NULL, 0)), "");
}

TEST(an_attribute_with_an_empty_name_does_not_take_one_from_its_value) {
  objc_property_t property = add_property(&(objc_property_attribute_t){"", "Ti"}, 1);
  CHECK_TEXT(attributes_of(property), "=Ti");
}

TEST(an_inherited_name_cannot_be_added_and_replacing_it_leaves_the_superclass_alone) {
  objc_property_attribute_t type = {"T", "i"};
  CHECK(!class_addProperty([HolderChild class], "large", &type, 1));
  class_replaceProperty([HolderChild class], "large", &type, 1);
  CHECK_TEXT(property_getAttributes(class_getProperty([HolderChild class], "large")), "Ti");
  CHECK_TEXT(property_getAttributes(class_getProperty([Holder class], "large")),
             "T{Large=[6q]},V_large");
}

TEST(replacing_an_own_property_keeps_one_entry_in_the_list) {
  class_replaceProperty([Holder class], "large", &(objc_property_attribute_t){"T", "i"}, 1);
  objc_property_t property = class_getProperty([Holder class], "large");
  CHECK_TEXT(property_getAttributes(property), "Ti");
  unsigned count = 0;
  FREED objc_property_t *properties = class_copyPropertyList([Holder class], &count);
  CHECK(count == 5 && list_contains(properties, property));
  CHECK(class_copyPropertyList([HolderChild class], &count) == NULL && count == 0);
}

TEST(null_properties_give_nothing) {
  CHECK(!class_getProperty(Nil, "large") && !class_getProperty([Holder class], NULL));
  CHECK(!class_addProperty(Nil, "made", NULL, 0) &&
        !class_addProperty([Host class], NULL, NULL, 0));
  CHECK(!class_copyPropertyList(Nil, NULL) && !property_copyAttributeValue(NULL, "T"));
  CHECK_TEXT(attributes_of(NULL), "");
}
