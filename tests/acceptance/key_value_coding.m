// Key-value coding looks for accessors first, then for ivars, unless the class forbids that.
#import "check.h"

@interface Account : NSObject
@property(nonatomic, copy, readonly) NSString *owner;
@property(nonatomic) double balance;
@property(nonatomic) NSRange term;
@property(nonatomic, strong) Account *backer;
@property(nonatomic) int setterCalls;
@end

@implementation Account {
  int _pin;
  BOOL _isFrozen;
  NSString *memo;
  long _limit;
}
- (void)setLimit:(long)limit {
  _limit = limit;
  _setterCalls++;
}
- (int)getRating {
  return 9;
}
@end

@interface Vault : NSObject
@property(nonatomic) int door;
@end
@implementation Vault {
  int _code;
}
+ (BOOL)accessInstanceVariablesDirectly {
  return NO;
}
@end

@interface Lenient : NSObject
@end
@implementation Lenient
- (id)valueForUndefinedKey:(NSString *)key {
  return key;
}
@end

int main(void) {
  @autoreleasepool {
    Account *account = [Account new];
    [account setValue:@"first" forKey:@"owner"];
    CHECK([account.owner isEqualToString:@"first"]);
    [account setValue:@12.5 forKey:@"balance"];
    CHECK(account.balance == 12.5 && [[account valueForKey:@"balance"] isEqual:@12.5]);
    [account setValue:[NSValue valueWithRange:NSMakeRange(3, 4)] forKey:@"term"];
    CHECK(account.term.length == 4 && [[account valueForKey:@"term"] rangeValue].location == 3);

    [account setValuesForKeysWithDictionary:@{
      @"pin" : @1234,
      @"frozen" : @YES,
      @"memo" : @"note",
      @"limit" : @500
    }];
    CHECK([[account valueForKey:@"pin"] isEqual:@1234]);
    CHECK([[account valueForKey:@"frozen"] boolValue]);
    CHECK([[account valueForKey:@"memo"] isEqual:@"note"]);
    CHECK(account.setterCalls == 1 && [[account valueForKey:@"limit"] isEqual:@500]);
    CHECK([[account valueForKey:@"rating"] isEqual:@9]);

    account.backer = [Account new];
    [account setValue:@7 forKeyPath:@"backer.balance"];
    CHECK([[account valueForKeyPath:@"backer.balance"] doubleValue] == 7);
    CHECK([account valueForKeyPath:@"backer.backer.balance"] == nil);

    NSArray *accounts = @[ account, account.backer ];
    CHECK([[accounts valueForKey:@"balance"] isEqual:@[ @12.5, @7 ]]);
    CHECK([[accounts valueForKeyPath:@"@sum.balance"] doubleValue] == 19.5);
    CHECK([[accounts valueForKey:@"owner"] lastObject] == [NSNull null]);

    CHECK_RAISES(@"NSUnknownKeyException", [account valueForKey:@"missing"]);
    CHECK_RAISES(@"NSUnknownKeyException", [account setValue:@1 forKey:@"missing"]);
    CHECK_RAISES(NSInvalidArgumentException, [account setValue:nil forKey:@"balance"]);
    CHECK([[[Lenient new] valueForKey:@"anything"] isEqual:@"anything"]);

    Vault *vault = [Vault new];
    [vault setValue:@2 forKey:@"door"];
    CHECK(vault.door == 2);
    CHECK_RAISES(@"NSUnknownKeyException", [vault setValue:@1 forKey:@"code"]);
  }
  return report();
}
