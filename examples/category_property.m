// A category cannot add instance variables, so its property lives in an associated object.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface NSObject (Nickname)
@property(nonatomic, copy) NSString *nickname;
@end

@implementation NSObject (Nickname)

// A selector is a unique pointer, which makes it a handy key. Here _cmd is @selector(nickname).
- (NSString *)nickname {
  return objc_getAssociatedObject(self, _cmd);
}

- (void)setNickname:(NSString *)nickname {
  objc_setAssociatedObject(self, @selector(nickname), nickname, OBJC_ASSOCIATION_COPY_NONATOMIC);
}

@end

int main(void) {
  @autoreleasepool {
    NSMutableArray *groceries = [NSMutableArray array];
    NSMutableArray *chores = [NSMutableArray array];

    NSMutableString *name = [NSMutableString stringWithString:@"weekly shop"];
    groceries.nickname = name;
    [name appendString:@" (edited)"];
    printf("groceries keeps its own copy: %s\n", groceries.nickname.UTF8String);
    printf("chores has %s\n", chores.nickname ? "a nickname" : "no nickname");

    groceries.nickname = nil;
    printf("after setting nil, groceries has %s\n", groceries.nickname ? "one" : "none");
  }
}
