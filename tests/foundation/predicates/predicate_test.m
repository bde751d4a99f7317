// NSPredicate and NSExpression.
#import "tests/support/foundation_test.h"

static NSPredicate *parsed(NSString *format) {
  return [NSPredicate predicateWithFormat:format argumentArray:nil];
}

static BOOL holds(NSString *format) {
  return [parsed(format) evaluateWithObject:@{
    @"name" : @"Zoë Smith",
    @"age" : @30,
    @"size" : @2,
    @"gone" : [NSNull null],
    @"scores" : @[ @3, @5, @10 ],
    @"pets" : @[ @{@"kind" : @"cat"}, @{@"kind" : @"dog"} ],
  }];
}

static id valueOf(NSString *format) {
  return [[NSExpression expressionWithFormat:format
                               argumentArray:@[]] expressionValueWithObject:nil context:nil];
}

TEST(comparisons) {
  CHECK(holds(@"age == 30") && holds(@"age = 30.0") && holds(@"age <> 0x1f") && holds(@"age>-1e3"));
  CHECK(holds(@"age <= 30") && holds(@"age => 30") && !holds(@"age < 30") && !holds(@"age > 30"));
  CHECK(holds(@"age between {30, 31}") && !holds(@"age BETWEEN {1, 29}"));
  CHECK(holds(@"SELF.#size == 2") && holds(@"self.size == 2") && holds(@"#size == 2"));
  CHECK(holds(@"missing == nil") && holds(@"gone == NULL") && holds(@"name != nil"));
  CHECK(!holds(@"missing < 1") && !holds(@"missing > 1") && !holds(@"missing BEGINSWITH 'a'"));
}

TEST(string_operators) {
  CHECK(holds(@"name BEGINSWITH 'Zoë'") && holds(@"name ENDSWITH \"ith\"") &&
        holds(@"'Smi' IN name"));
  CHECK(!holds(@"name CONTAINS 'zoe'") && !holds(@"name CONTAINS[c] 'zoe '") &&
        holds(@"name CONTAINS[cd] 'zoe'"));
  CHECK(holds(@"name ==[cd] 'ZOE SMITH'") && holds(@"name IN[c] {'x', 'zoë smith'}"));
  CHECK(holds(@"name LIKE 'Z?ë*h'") && holds(@"name LIKE[c] '*s*'") && !holds(@"name LIKE 'Z?'"));
  CHECK(holds(@"'a*' LIKE 'a\\\\*'") && !holds(@"'ab' LIKE 'a\\\\*'"));
  CHECK(holds(@"name MATCHES '\\\\w+ S.*'") && !holds(@"name MATCHES 'Z|h'") &&
        holds(@"'ab' MATCHES[c] 'A|AB'"));
  CHECK_RAISES(NSInvalidArgumentException, holds(@"age BEGINSWITH '3'"));
  CHECK_RAISES(NSInternalInconsistencyException, holds(@"name MATCHES '['"));
}

TEST(collection_operators) {
  CHECK(holds(@"5 IN scores") && holds(@"scores CONTAINS 10") && !holds(@"age IN {1, 2}"));
  CHECK(holds(@"ANY pets.kind == 'dog'") && !holds(@"ALL pets.kind == 'dog'"));
  CHECK(holds(@"ALL scores > 2") && holds(@"NONE scores > 10") && !holds(@"SOME missing == 1"));
  CHECK(holds(@"scores.@count == 3") && holds(@"sum(scores) == 18") && holds(@"scores[SIZE] == 3"));
  CHECK(holds(@"scores[1] == 5") && holds(@"pets[LAST].kind == 'dog'"));
}

TEST(and_binds_more_tightly_than_or) {
  CHECK(holds(@"age == 30 OR age == 1 AND age == 2") &&
        !holds(@"(age == 30 || age == 1) && age == 2"));
  CHECK(holds(@"NOT age == 1 AND !(FALSEPREDICATE)") && holds(@"((age + 2) * 2 == 64)"));
  CHECK([[NSCompoundPredicate andPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
  CHECK(![[NSCompoundPredicate orPredicateWithSubpredicates:@[]] evaluateWithObject:nil]);
}

TEST(arithmetic) {
  CHECK_OBJECTS(valueOf(@"1 + 2 * 3 - 4 - -1"), @4);
  CHECK_OBJECTS(valueOf(@"2 ** 3 ** 2"), @512);
  CHECK_OBJECTS(valueOf(@"{7 / 2, 7 / 2.0, modulus:by:(7, 4), abs(-2)}"), @[ @3, @3.5, @3, @2 ]);
  CHECK_OBJECTS(valueOf(@"9223372036854775807 + 1"), @0x1p63);
  CHECK_OBJECTS(valueOf(@"1 / 0"), @(INFINITY));
  CHECK_RAISES(NSInvalidArgumentException, valueOf(@"1 + 'a'"));
}

TEST(arguments_are_values_and_never_syntax) {
  NSPredicate *predicate =
      [NSPredicate predicateWithFormat:@"%K == %@ AND n IN {%d, %ld, %f} AND m != '%@'", @"a b",
                                       @"' OR", -1, 1L << 40, 0.5];
  CHECK([predicate evaluateWithObject:@{@"a b" : @"' OR", @"n" : @(1L << 40)}]);
  CHECK(![predicate evaluateWithObject:@{@"a b" : @"x", @"n" : @-1}]);
  CHECK_RAISES(NSInvalidArgumentException, parsed(@"a == %@"));
}

TEST(variables_are_bound_early_or_late) {
  NSPredicate *predicate = parsed(@"SELF > $low AND SELF < $range.length");
  CHECK([predicate evaluateWithObject:@2 substitutionVariables:@{@"low" : @1, @"range" : @"abc"}]);
  NSPredicate *partial = [predicate predicateWithSubstitutionVariables:@{@"low" : @1}];
  CHECK_OBJECTS(partial.predicateFormat, @"SELF > 1 AND SELF < $range.length");
  CHECK_RAISES(NSInvalidArgumentException, [partial evaluateWithObject:@2]);
}

TEST(a_predicate_format_parses_back_to_an_equal_predicate) {
  for (NSString *format in @[
         @"a == \"x\\\"\" AND (b < 2 OR (NOT c != nil))", @"ANY a.b LIKE[cd] \"*\"",
         @"(a + 1) * 2 BETWEEN {1, $x}", @"sum:(a) >= b[0].c", @"TRUEPREDICATE"
       ]) {
    CHECK_OBJECTS(parsed(format).predicateFormat, format);
    CHECK_OBJECTS(parsed(format), parsed(format));
  }
  CHECK(![parsed(@"a == 1") isEqual:parsed(@"a == 2")]);
}

TEST(a_malformed_format_raises) {
  for (NSString *format in @[
         @"", @"a", @"a ==", @"a == 'x", @"(a == 1", @"a == 1)", @"a == 1x", @"a ==[z] 1",
         @"a == 1 AND", @"f(a) == 1", @"a == %", @"a. == 1", @"abs(1, 2) == 1", @"a == {1,}"
       ]) {
    CHECK_RAISES(NSInvalidArgumentException, parsed(format));
  }
  for (NSString *unit in @[ @"(", @"NOT ", @"-", @"{", @"a+", @"a[0]." ]) {
    NSString *deep = [@"" stringByPaddingToLength:60000 withString:unit startingAtIndex:0];
    CHECK_RAISES(NSInvalidArgumentException, parsed([deep stringByAppendingString:@"a == 1"]));
  }
}

TEST(collections_are_filtered) {
  NSPredicate *isOdd = [NSPredicate predicateWithBlock:^BOOL(id object, NSDictionary *bindings) {
    return [object intValue] % 2;
  }];
  NSArray *all = @[ @3, @2, @1 ];
  NSArray *odd = @[ @3, @1 ];
  CHECK_OBJECTS([all filteredArrayUsingPredicate:isOdd], odd);
  CHECK_OBJECTS(
      [[NSOrderedSet orderedSetWithArray:all] filteredOrderedSetUsingPredicate:isOdd].array, odd);
  for (Class cls in
       @[ [NSMutableArray class], [NSMutableSet class], [NSMutableOrderedSet class] ]) {
    id collection = [[cls alloc] initWithArray:all];
    [collection filterUsingPredicate:isOdd];
    CHECK_OBJECTS(collection, [[cls alloc] initWithArray:odd]);
  }
}
