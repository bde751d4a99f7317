// The descriptions of collections.
#import "tests/foundation/collections/probes.h"

TEST(empty_collections_are_described_on_two_lines) {
  CHECK_OBJECTS(@[].description, @"(\n)");
  CHECK_OBJECTS(@{}.description, @"{\n}");
  CHECK_OBJECTS([NSSet set].description, @"{(\n)}");
}

TEST(all_but_plain_words_are_quoted) {
  NSArray *array = @[ @"a1", @"", @"a_b", @"é😀", @"\"\\\n\t", @7, @-1.5, [NSNull null] ];
  CHECK_OBJECTS(array.description, @"(\n"
                                   @"    a1,\n"
                                   @"    \"\",\n"
                                   @"    \"a_b\",\n"
                                   @"    \"\\U00e9\\Ud83d\\Ude00\",\n"
                                   @"    \"\\\"\\\\\\n\\t\",\n"
                                   @"    7,\n"
                                   @"    \"-1.5\",\n"
                                   @"    \"<null>\"\n"
                                   @")");
}

TEST(nested_collections_are_indented_and_keys_sorted) {
  NSDictionary *dictionary = @{@"b" : @[ @1, @{@"c" : @2} ], @"a" : @"x y"};
  CHECK_OBJECTS(dictionary.description, @"{\n"
                                        @"    a = \"x y\";\n"
                                        @"    b =     (\n"
                                        @"        1,\n"
                                        @"                {\n"
                                        @"            c = 2;\n"
                                        @"        }\n"
                                        @"    );\n"
                                        @"}");
  CHECK_OBJECTS(([NSOrderedSet orderedSetWithObjects:@2, @1, nil].description),
                @"{(\n    2,\n    1\n)}");
}

TEST(describing_a_collection_that_contains_itself_raises) {
  NSMutableArray *array = [NSMutableArray array];
  [array addObject:[NSSet setWithObject:array]];
  CHECK_RAISES(NSInvalidArgumentException, (void)array.description);
  [array removeAllObjects];
  CHECK_OBJECTS(array.description, @"(\n)");
}
