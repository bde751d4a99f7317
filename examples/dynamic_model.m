// A model whose @dynamic properties live in a dictionary. Each accessor is made on first use.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Record : NSObject
@property(nonatomic, readonly) NSMutableDictionary<NSString *, id> *fields;
@end

@implementation Record

- (instancetype)init {
  if ((self = [super init])) _fields = [NSMutableDictionary dictionary];
  return self;
}

// "setTitle:" gives "title". Any other name gives nil.
static NSString *key_of_setter(NSString *name) {
  if (![name hasPrefix:@"set"] || ![name hasSuffix:@":"] || name.length < 5) return nil;
  NSString *initial = [name substringWithRange:NSMakeRange(3, 1)].lowercaseString;
  return
      [initial stringByAppendingString:[name substringWithRange:NSMakeRange(4, name.length - 5)]];
}

+ (BOOL)resolveInstanceMethod:(SEL)selector {
  NSString *name = NSStringFromSelector(selector);
  NSString *setterKey = key_of_setter(name);
  NSString *key = setterKey ?: name;
  if (!class_getProperty(self, key.UTF8String)) return [super resolveInstanceMethod:selector];

  printf("making -%s\n", name.UTF8String);
  if (setterKey) {
    id setter = ^(Record *record, id value) {
      record.fields[key] = value;
    };
    return class_addMethod(self, selector, imp_implementationWithBlock(setter), "v@:@");
  }
  id getter = ^(Record *record) {
    return record.fields[key];
  };
  return class_addMethod(self, selector, imp_implementationWithBlock(getter), "@@:");
}

@end

@interface Recipe : Record
@property(nonatomic, strong) NSString *title;
@property(nonatomic, strong) NSNumber *servings;
@end

@implementation Recipe
@dynamic title, servings;
@end

int main(void) {
  @autoreleasepool {
    Recipe *recipe = [Recipe new];
    recipe.title = @"Soup";
    recipe.title = @"Lentil soup";
    [recipe setValue:@4 forKey:@"servings"];

    NSString *title = recipe.title;
    printf("%s serves %d\n", title.UTF8String, recipe.servings.intValue);
    printf("%s\n", recipe.fields.description.UTF8String);
  }
}
