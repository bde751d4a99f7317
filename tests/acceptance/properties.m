// A property is an ivar, a getter and a setter; its attributes decide how the accessors behave.
#include <pthread.h>
#import "check.h"

@interface Bare : NSObject
@end
@implementation Bare
@end

@interface Book : NSObject
@property(nonatomic, copy) NSString *title;
@end
@implementation Book
@end

typedef struct {
  long a, b, c, d;
} Quad;

@interface Novel : Book
@property(atomic, strong) id cover;
@property(atomic, assign) Quad margins;
@property(nonatomic, weak) id reader;
@property(nonatomic, unsafe_unretained) id shelf;
@property(nonatomic, readonly, getter=isSigned) BOOL autographed;
@property(nonatomic, setter=changePages:) int pages;
@property(nonatomic, copy) NSMutableArray *notes;
@property(nonatomic, strong) id later;
@end
@implementation Novel
@synthesize pages = pageCount;
@dynamic later;
@end

static const char *attributes(Class cls, const char *name) {
  objc_property_t property = class_getProperty(cls, name);
  return property ? property_getAttributes(property) : NULL;
}

static const char *encoding(Class cls, const char *name) {
  Method method = class_getInstanceMethod(cls, sel_registerName(name));
  return method ? method_getTypeEncoding(method) : NULL;
}

static void *rewrite(void *context) {
  Novel *novel = (__bridge Novel *)context;
  for (long i = 0; i < 200000; i++) {
    @autoreleasepool {
      novel.cover = [Book new];
      novel.margins = (Quad){i, i, i, i};
    }
  }
  return NULL;
}

int main(void) {
  @autoreleasepool {
    unsigned count = 99;
    CHECK(class_copyIvarList([Bare class], &count) == NULL && count == 0);
    CHECK(class_copyPropertyList([Bare class], &count) == NULL && count == 0);
    CHECK(class_copyMethodList([Bare class], &count) == NULL && count == 0);
    CHECK(class_getInstanceSize([Bare class]) == 8);

    Ivar *ivars = class_copyIvarList([Book class], &count);
    CHECK(count == 1 && same_text(ivar_getName(ivars[0]), "_title"));
    CHECK(same_text(ivar_getTypeEncoding(ivars[0]), "@\"NSString\""));
    CHECK(ivar_getOffset(ivars[0]) == 8);
    free(ivars);
    CHECK(class_getInstanceSize([Book class]) == 16);
    CHECK(same_text((const char *)class_getIvarLayout([Book class]), "\x01"));
    free(class_copyMethodList([Book class], &count));
    CHECK(count == 3);
    CHECK(same_text(encoding([Book class], "title"), "@16@0:8"));
    CHECK(same_text(encoding([Book class], "setTitle:"), "v24@0:8@16"));
    CHECK(same_text(encoding([Book class], ".cxx_destruct"), "v16@0:8"));

    CHECK(same_text(attributes([Book class], "title"), "T@\"NSString\",C,N,V_title"));
    CHECK(class_getProperty([Novel class], "title") == class_getProperty([Book class], "title"));
    CHECK(same_text(attributes([Novel class], "cover"), "T@,&,V_cover"));
    CHECK(same_text(attributes([Novel class], "reader"), "T@,W,N,V_reader"));
    CHECK(same_text(attributes([Novel class], "pages"), "Ti,N,SchangePages:,VpageCount"));
    CHECK(same_text(attributes([Novel class], "later"), "T@,&,D,N"));
    char *getter =
        property_copyAttributeValue(class_getProperty([Novel class], "autographed"), "G");
    CHECK(same_text(getter, "isSigned"));
    free(getter);

    objc_property_attribute_t first[] = {{"T", "q"}, {"N", ""}};
    objc_property_attribute_t second[] = {{"T", "d"}, {"R", ""}};
    CHECK(class_addProperty([Bare class], "weight", first, 2));
    CHECK(same_text(attributes([Bare class], "weight"), "Tq,N"));
    CHECK(!class_addProperty([Bare class], "weight", second, 2));
    class_replaceProperty([Bare class], "weight", second, 2);
    CHECK(same_text(attributes([Bare class], "weight"), "Td,R"));

    Novel *novel = [Novel new];
    NSMutableString *draft = [NSMutableString stringWithString:@"Draft"];
    novel.title = draft;
    [draft appendString:@" two"];
    CHECK([novel.title isEqualToString:@"Draft"]);
    novel.notes = [NSMutableArray arrayWithObject:@"first"];
    CHECK_RAISES(NSInvalidArgumentException, [novel.notes addObject:@"second"]);
    CHECK_RAISES(NSInvalidArgumentException, (void)novel.later);

    @autoreleasepool {
      NS_VALID_UNTIL_END_OF_SCOPE id reader = [Bare new];
      novel.reader = reader;
      CHECK(novel.reader == reader);
    }
    CHECK(novel.reader == nil);

    novel.cover = [Book new];
    pthread_t writer;
    pthread_create(&writer, NULL, rewrite, (__bridge void *)novel);
    int torn = 0;
    for (int i = 0; i < 200000; i++) {
      @autoreleasepool {
        Quad margins = novel.margins;
        torn += margins.a != margins.d || ![novel.cover isKindOfClass:[Book class]];
      }
    }
    pthread_join(writer, NULL);
    CHECK(torn == 0);
  }
  return report();
}
