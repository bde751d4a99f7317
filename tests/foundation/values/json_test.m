// NSJSONSerialization.
#import "tests/foundation/values/utf8_data.h"
#import "tests/support/foundation_test.h"

static id parsed(const char *text, NSJSONReadingOptions options) {
  return [NSJSONSerialization JSONObjectWithData:utf8_data(text) options:options error:NULL];
}

static NSString *complaint(const char *text) {
  NSError *error = nil;
  CHECK(![NSJSONSerialization JSONObjectWithData:utf8_data(text)
                                         options:NSJSONReadingFragmentsAllowed
                                           error:&error]);
  CHECK_EQUAL(error.code, NSPropertyListReadCorruptError);
  return error.userInfo[NSDebugDescriptionErrorKey];
}

static NSString *written(id object, NSJSONWritingOptions options) {
  NSData *data = [NSJSONSerialization dataWithJSONObject:object options:options error:NULL];
  return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

static const char *nested_arrays(NSUInteger depth) {
  NSString *open = [@"" stringByPaddingToLength:depth withString:@"[" startingAtIndex:0];
  return [open stringByPaddingToLength:2 * depth withString:@"]" startingAtIndex:0].UTF8String;
}

TEST(json_values_become_foundation_objects) {
  CHECK_OBJECTS(
      parsed(" {\"a\": [1, -2.5e1, null, \"\\ud83d\\ude00\\n\"], \"\": {}} ", 0),
      @{@"a" : @[ @1, @-25, [NSNull null], @"😀\n" ],
        @"" : @{}});
  CHECK([parsed("[true]", 0) firstObject] == (id)kCFBooleanTrue);
  CHECK_OBJECTS(parsed("{\"a\":1,\"b\":2,\"a\":3}", 0), @{@"a" : @3, @"b" : @2});
}

TEST(json_integers_are_exact) {
  CHECK_OBJECTS(parsed("[-9223372036854775808,9007199254740993,18446744073709551615]", 0),
                @[ @LLONG_MIN, @9007199254740993, @ULLONG_MAX ]);
  const char *beyond = "[-9223372036854775809,18446744073709551616,36893488147419103233]";
  CHECK_TEXT(written(parsed(beyond, 0), 0).UTF8String, beyond);
}

TEST(json_reading_options_are_honoured) {
  CHECK(!parsed("7", 0));
  CHECK_OBJECTS(parsed("7", NSJSONReadingFragmentsAllowed), @7);
  NSMutableDictionary *table =
      parsed("{\"a\":[\"b\"]}", NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves);
  [table[@"a"][0] appendString:@"c"];
  [table[@"a"] addObject:@1];
  table[@"d"] = @2;
  CHECK_OBJECTS(table, @{@"a" : @[ @"bc", @1 ], @"d" : @2});
}

TEST(json_is_read_in_every_unicode_encoding_with_or_without_a_mark) {
  NSStringEncoding encodings[] = {NSUTF8StringEncoding, NSUTF16BigEndianStringEncoding,
                                  NSUTF16LittleEndianStringEncoding, NSUTF32BigEndianStringEncoding,
                                  NSUTF32LittleEndianStringEncoding};
  for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
    for (NSString *text in @[ @"[\"é😀\"]", @"\uFEFF[\"é😀\"]" ]) {
      NSData *data = [text dataUsingEncoding:encodings[i]];
      CHECK_OBJECTS([NSJSONSerialization JSONObjectWithData:data options:0 error:NULL],
                    @[ @"é😀" ]);
    }
  }
}

TEST(json_errors_give_the_cause_and_the_place) {
  CHECK_OBJECTS(complaint(" "), @"No value around line 1, column 1.");
  CHECK_OBJECTS(complaint("[1,\n  tru]"), @"Invalid value around line 2, column 2.");
  CHECK_OBJECTS(complaint("[1,]"), @"Trailing comma around line 1, column 3.");
  CHECK_OBJECTS(complaint("// a\n1"), @"JSON does not allow a comment around line 1, column 0.");
  CHECK_OBJECTS(complaint("[NaN]"),
                @"JSON does not allow NaN or infinity around line 1, column 1.");
  CHECK_OBJECTS(complaint("[1 2]"), @"Badly formed array around line 1, column 3.");
  CHECK_OBJECTS(complaint("[[1]"), @"Unexpected end of file around line 1, column 4.");
  CHECK_OBJECTS(complaint("{\"a\":1"), @"Unexpected end of file around line 1, column 6.");
  CHECK_OBJECTS(complaint("[1]]"), @"Garbage at end around line 1, column 3.");
  CHECK_OBJECTS(complaint("1, 2"), @"Garbage at end around line 1, column 1.");
  CHECK_OBJECTS(complaint("{ a:1}"), @"No string key for value in object around line 1, column 2.");
  CHECK_OBJECTS(complaint("{\"a\":1,\"b\" 2}"),
                @"No ':' after the key in object around line 1, column 7.");
  CHECK_OBJECTS(complaint("[01]"), @"Invalid or out-of-range number around line 1, column 1.");
  CHECK_OBJECTS(complaint("[\"a\\x\"]"),
                @"Invalid escape sequence in string around line 1, column 1.");
  CHECK_OBJECTS(complaint("[\"a\tb\"]"), @"Unescaped control character around line 1, column 3.");
  CHECK_OBJECTS(complaint("[\"caf\xe9\"]"), @"Invalid UTF-8 around line 1, column 5.");
  CHECK_OBJECTS(complaint("[\"\\\"\", \"b]"), @"Unterminated string around line 1, column 7.");
}

TEST(json_nests_512_deep_and_no_more) {
  id deepest = parsed(nested_arrays(512), 0);
  CHECK_TEXT(written(deepest, 0).UTF8String, nested_arrays(512));
  CHECK([complaint(nested_arrays(513)) hasPrefix:@"Too many nested"]);
  CHECK([complaint(nested_arrays(100000)) hasSuffix:@"column 512."]);
  CHECK(!written(@[ deepest ], 0));
}

TEST(json_is_written_as_on_macos) {
  CHECK_OBJECTS(written(@[ @YES, @1, @0.5, @"a/\"\\\n\x1f", @"é", [NSNull null] ], 0),
                @"[true,1,0.5,\"a\\/\\\"\\\\\\n\\u001f\",\"é\",null]");
  CHECK_OBJECTS(
      written(@"a/b", NSJSONWritingFragmentsAllowed | NSJSONWritingWithoutEscapingSlashes),
      @"\"a/b\"");
  CHECK_OBJECTS(written(
                    @{@"b10" : @[],
                      @"B9" : @[ @1, @2 ]},
                    NSJSONWritingPrettyPrinted | NSJSONWritingSortedKeys),
                @"{\n  \"B9\" : [\n    1,\n    2\n  ],\n  \"b10\" : [\n\n  ]\n}");
}

TEST(json_writing_refuses_what_json_lacks) {
  CHECK([NSJSONSerialization isValidJSONObject:@{@"a" : @[ @1 ]}]);
  for (id bad in @[ @"top", @[ @(NAN) ], @[ [NSDate date] ], @{@1 : @2} ]) {
    CHECK(![NSJSONSerialization isValidJSONObject:bad]);
    CHECK_RAISES(NSInvalidArgumentException, written(bad, 0));
  }
  CHECK(!written(@[ [@"😀" substringToIndex:1] ], 0));
}
