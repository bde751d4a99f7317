// Everyday ARC code, as the compiler lowers it. Compile with ARC.
//
// runtime_bench.m calls the runtime's functions one at a time. Each row here is a line or two that
// a program would really contain, with every retain, release and message that comes with it.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "bench.h"

@interface Model : NSObject
@property(nonatomic) id first;
@property(nonatomic) id second;
@property(nonatomic, copy) NSString *name;
@property(nonatomic, weak) Model *delegate;
@property(nonatomic, copy) long (^handler)(void);
@property NSRange range;
@end
@implementation Model
- (instancetype)initWithFirst:(id)first {
  if ((self = [super init])) _first = first;
  return self;
}
+ (instancetype)modelWithFirst:(id)first {
  return [[self alloc] initWithFirst:first];
}
- (long)one {
  return 1;
}
@end

static long deallocations;

@interface Detail : Model
@end
@implementation Detail
- (void)dealloc {
  deallocations++;
}
@end

@interface Model (Tag)
@property(nonatomic) id tag;
@end
@implementation Model (Tag)
static char tag_key;
- (id)tag {
  return objc_getAssociatedObject(self, &tag_key);
}
- (void)setTag:(id)tag {
  objc_setAssociatedObject(self, &tag_key, tag, OBJC_ASSOCIATION_RETAIN);
}
@end

enum { POOL_SIZE = 100 };

static Model *model;
static Model *other;
static id values[2];
static NSString *names[2];

// Defines a row that runs its statements `n` times, with a pool around each POOL_SIZE of them.
#define IDIOM(name, ...)                               \
  static void name(long n) {                           \
    for (long done = 0; done < n; done += POOL_SIZE) { \
      @autoreleasepool {                               \
        for (int i = 0; i < POOL_SIZE; i++) {          \
          __VA_ARGS__;                                 \
        }                                              \
      }                                                \
    }                                                  \
  }

static NOINLINE long call_block(long (^block)(void)) { return block(); }

// clang-format off
IDIOM(new_object, CHECK([NSObject new] != nil))
IDIOM(object_with_ivars, Model *made = [[Model alloc] initWithFirst:other]; made.second = other;
      CHECK(made.first == other))
IDIOM(object_with_dealloc, long before = deallocations; (void)[Detail new];
      CHECK(deallocations == before + 1))
IDIOM(factory_method, CHECK([Model modelWithFirst:other] != nil))
IDIOM(strong_property, model.first = values[i & 1]; CHECK(model.first == values[i & 1]))
IDIOM(copy_property, model.name = names[i & 1]; CHECK(model.name != nil))
IDIOM(weak_property, model.delegate = i & 1 ? other : model; CHECK([model.delegate one] == 1))
IDIOM(struct_property, model.range = NSMakeRange(i, 1); CHECK(model.range.location == (NSUInteger)i))
IDIOM(category_property, model.tag = values[i & 1]; CHECK(model.tag == values[i & 1]))
IDIOM(stored_block, Model *captured = other; model.handler = ^{ return [captured one]; };
      CHECK(model.handler() == 1))
IDIOM(weak_self_block, __weak Model *weak = model; model.handler = ^{ return [weak one]; };
      CHECK(model.handler() == 1))
IDIOM(block_variable, __block long count = 0; model.handler = ^{ return ++count; };
      CHECK(call_block(model.handler) == 1))
IDIOM(empty_pool, @autoreleasepool { CHECK([model one] == 1); })
IDIOM(class_test, CHECK([model isKindOfClass:[Model class]] && ![model isKindOfClass:[NSString class]]))
IDIOM(optional_method, CHECK(![model respondsToSelector:@selector(count)]))
IDIOM(perform_selector, CHECK([model performSelector:@selector(second)] == other))
IDIOM(class_name, CHECK(NSClassFromString(NSStringFromClass([model class])) == [Detail class]))
IDIOM(selector_name, CHECK(NSSelectorFromString(NSStringFromSelector(@selector(setName:))) != NULL))
IDIOM(find_method, CHECK(class_getInstanceMethod([Detail class], @selector(one)) != NULL))
IDIOM(find_property, CHECK(class_getProperty([Model class], "handler") != NULL))
IDIOM(find_ivar, CHECK(object_getIvar(model, class_getInstanceVariable([Detail class], "_second")) == other))
IDIOM(list_properties, unsigned count = 0; free(class_copyPropertyList([Model class], &count));
      CHECK(count >= 6))
IDIOM(list_methods, unsigned count = 0; free(class_copyMethodList([Model class], &count));
      CHECK(count >= 12))
IDIOM(change_class, object_setClass(other, i & 1 ? [Model class] : [Detail class]); CHECK([other one] == 1))
// clang-format on

#define ROW(name) {#name, name, NULL, POOL_SIZE}

static const BenchRow rows[] = {
    ROW(new_object),        ROW(object_with_ivars), ROW(object_with_dealloc), ROW(factory_method),
    ROW(strong_property),   ROW(copy_property),     ROW(weak_property),       ROW(struct_property),
    ROW(category_property), ROW(stored_block),      ROW(weak_self_block),     ROW(block_variable),
    ROW(empty_pool),        ROW(class_test),        ROW(optional_method),     ROW(perform_selector),
    ROW(class_name),        ROW(selector_name),     ROW(find_method),         ROW(find_property),
    ROW(find_ivar),         ROW(list_properties),   ROW(list_methods),        ROW(change_class),
};

int main(int argc, char **argv) {
  @autoreleasepool {
    model = [Detail new];
    model.second = other = [Model new];
    for (int i = 0; i < 2; i++) {
      values[i] = [NSObject new];
      names[i] = [NSString stringWithFormat:@"a name of some length, %d", i];
    }
    return bench_main(rows, sizeof rows / sizeof *rows, argc, argv);
  }
}
