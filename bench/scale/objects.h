// Scale jobs for the small classes that programs make many of. Part of scale_bench.m.

static void uuid_set(void) {
  NSMutableSet *set = [NSMutableSet set];
  for (NSUInteger i = 0; i < size; i++) [set addObject:[NSUUID UUID]];
  CHECK(set.count == size);
}

static void uuid_text(void) {
  NSUUID *uuid = [NSUUID UUID];
  for (NSUInteger i = 0; i < size; i++)
    CHECK([[[NSUUID alloc] initWithUUIDString:uuid.UUIDString] isEqual:uuid]);
}

static void error_descriptions(void) {
  for (NSString *word in words) {
    NSDictionary *info = @{NSLocalizedDescriptionKey : word};
    NSError *error = [NSError errorWithDomain:@"Bench" code:1 userInfo:info];
    CHECK([error.localizedDescription isEqual:word]);
  }
}

static void exception_raise(void) {
  NSUInteger caught = 0;
  for (NSString *word in words) {
    @try {
      [NSException raise:NSGenericException format:@"%@", word];
    } @catch (NSException *exception) {
      caught += [exception.reason isEqual:word];
    }
  }
  CHECK(caught == size);
}

static void locale_lookup(void) {
  for (NSUInteger i = 0; i < size; i++) {
    NSLocale *locale = [NSLocale localeWithLocaleIdentifier:i % 2 ? @"de_DE" : @"en_US"];
    CHECK([[locale objectForKey:NSLocaleDecimalSeparator] isEqual:i % 2 ? @"," : @"."]);
    CHECK([[locale objectForKey:NSLocaleCountryCode] length] == 2);
  }
}

static void time_zone_lookup(void) {
  for (NSUInteger i = 0; i < size; i++) {
    NSString *name = i % 2 ? @"Europe/Berlin" : @"Asia/Tokyo";
    CHECK([[NSTimeZone timeZoneWithName:name].name isEqual:name]);
  }
}

// Every quarter of an hour from the start of 2001.
static NSDate *quarter_hour(NSUInteger index) {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:900.0 * (double)index];
}

static void time_zone_offsets(void) {
  NSTimeZone *zone = [NSTimeZone timeZoneWithName:@"Europe/Berlin"];
  for (NSUInteger i = 0; i < size; i++) {
    const NSInteger offset = [zone secondsFromGMTForDate:quarter_hour(i)];
    CHECK(offset == 3600 || offset == 7200);
  }
}

static void time_zone_daylight(void) {
  NSTimeZone *zone = [NSTimeZone timeZoneWithName:@"Europe/Berlin"];
  NSUInteger summer = 0;
  for (NSUInteger i = 0; i < size; i++)
    summer += [zone isDaylightSavingTimeForDate:quarter_hour(i)];
  CHECK(summer < size && (summer > 0) == (size >= MEDIUM));
}

static void method_signatures(void) {
  static const char *const kTypes[] = {"v@:", "@@:@q", "{_NSRange=QQ}@:@Q{_NSRange=QQ}"};
  for (NSUInteger i = 0; i < size; i++)
    CHECK([NSMethodSignature signatureWithObjCTypes:kTypes[i % 3]].numberOfArguments >= 2);
}

static void invocations(void) {
  for (Item *item in items) {
    NSMethodSignature *signature = [item methodSignatureForSelector:@selector(rank)];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = @selector(rank);
    [invocation invokeWithTarget:item];
    NSInteger rank = -1;
    [invocation getReturnValue:&rank];
    CHECK(rank == item.rank);
  }
}

@interface StandIn : NSProxy
@property(nonatomic) Item *item;
@end
@implementation StandIn
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [_item methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:_item];
}
@end

static void proxies(void) {
  for (Item *item in items) {
    StandIn *proxy = [StandIn alloc];
    proxy.item = item;
    CHECK(((Item *)proxy).rank == item.rank);
  }
}

static void expression_values(void) {
  NSExpression *doubled = [NSExpression expressionWithFormat:@"rank * 2 + 1"];
  for (Item *item in items)
    CHECK([[doubled expressionValueWithObject:item context:nil] integerValue] == item.rank * 2 + 1);
}

static void compound_predicate(void) {
  NSExpression *rank = [NSExpression expressionForKeyPath:@"rank"];
  NSMutableArray *choices = [NSMutableArray array];
  for (NSUInteger i = 0; i < size; i++) {
    NSExpression *choice = [NSExpression expressionForConstantValue:@(size - 1 - i)];
    [choices
        addObject:[NSComparisonPredicate predicateWithLeftExpression:rank
                                                     rightExpression:choice
                                                            modifier:NSDirectPredicateModifier
                                                                type:NSEqualToPredicateOperatorType
                                                             options:0]];
  }
  CHECK([[NSCompoundPredicate orPredicateWithSubpredicates:choices] evaluateWithObject:items[0]]);
}

static void decimal_rounding(void) {
  NSDecimalNumber *price = [NSDecimalNumber decimalNumberWithString:@"2.26"];
  for (NSUInteger i = 0; i < size; i++) {
    NSDecimalNumberHandler *handler =
        [NSDecimalNumberHandler decimalNumberHandlerWithRoundingMode:NSRoundPlain
                                                               scale:1
                                                    raiseOnExactness:NO
                                                     raiseOnOverflow:NO
                                                    raiseOnUnderflow:NO
                                                 raiseOnDivideByZero:NO];
    CHECK([[price decimalNumberByRoundingAccordingToBehavior:handler] compare:price] > 0);
  }
}

static void null_placeholders(void) {
  NSMutableArray *slots = [NSMutableArray array];
  for (NSUInteger i = 0; i < size; i++) [slots addObject:[NSNull null]];
  for (id slot in slots) CHECK(slot == [NSNull null]);
}

static const Job object_jobs[] = {
    JOB(uuid_set, LARGE),
    JOB(uuid_text, LARGE),
    TEXT_JOB(error_descriptions),
    JOB(exception_raise, 100000),
    JOB(locale_lookup, 100000),
    JOB(time_zone_lookup, LARGE),
    JOB(time_zone_offsets, LARGE),
    JOB(time_zone_daylight, LARGE),
    JOB(method_signatures, LARGE),
    JOB(invocations, LARGE),
    JOB(proxies, LARGE),
    JOB(expression_values, LARGE),
    JOB(compound_predicate, LARGE),
    JOB(decimal_rounding, LARGE),
    JOB(null_placeholders, LARGE),
    END_OF_JOBS,
};
