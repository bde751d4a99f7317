// Strings as bytes and as files.
#include "string_checks.h"

static NSString *decoded(NSData *data, NSStringEncoding encoding) {
  return [[NSString alloc] initWithData:data encoding:encoding];
}

static void check_round_trip(NSString *string, NSStringEncoding encoding, NSData *data) {
  CHECK_OBJECTS([string dataUsingEncoding:encoding], data);
  CHECK_OBJECTS(decoded(data, encoding), string);
}

TEST(each_encoding_round_trips) {
  check_round_trip(@"aé€😀", NSUTF8StringEncoding, DATA("aé€😀"));
  check_round_trip(@"é", NSISOLatin1StringEncoding, DATA("\xe9"));
  check_round_trip(@"é", NSMacOSRomanStringEncoding, DATA("\x8e"));
  check_round_trip(@"€", NSWindowsCP1252StringEncoding, DATA("\x80"));
  check_round_trip(@"あ", NSShiftJISStringEncoding, DATA("\x82\xa0"));
  check_round_trip(@"あ", NSISO2022JPStringEncoding, DATA("\x1b$B$\"\x1b(B"));
  check_round_trip(@"\\é€", NSNonLossyASCIIStringEncoding, DATA("\\\\\\351\\u20ac"));
  check_round_trip(@"é", NSUTF16StringEncoding, DATA("\xff\xfe\xe9\0"));
  check_round_trip(@"😀", NSUTF16BigEndianStringEncoding, DATA("\xd8\x3d\xde\0"));
  check_round_trip(@"😀", NSUTF32LittleEndianStringEncoding, DATA("\0\xf6\x01\0"));
  check_round_trip(@"", NSUTF8StringEncoding, [NSData data]);
}

TEST(malformed_bytes_give_nil) {
  const char *malformed[] = {"\x80",         "\xc3",         "\xc0\xaf",
                             "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                             "\xe2\x28\xa1", "\xff"};
  for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
    CHECK_OBJECTS([NSString stringWithUTF8String:malformed[i]], nil);
  }
  CHECK_OBJECTS(decoded(DATA("\0\0\x11\0"), NSUTF32LittleEndianStringEncoding), nil);
  CHECK_OBJECTS(decoded(DATA("\\u12"), NSNonLossyASCIIStringEncoding), nil);
  CHECK_OBJECTS(decoded(DATA("\x82"), NSShiftJISStringEncoding), nil);
  CHECK_OBJECTS(decoded(DATA("a"), 12345), nil);
}

TEST(a_byte_order_mark_is_consumed_unless_the_encoding_names_the_order) {
  CHECK_OBJECTS(decoded(DATA("\xef\xbb\xbfz"), NSUTF8StringEncoding), @"z");
  CHECK_OBJECTS(decoded(DATA("\xfe\xff\0z"), NSUTF16StringEncoding), @"z");
  CHECK_OBJECTS(decoded(DATA("\0z"), NSUTF16StringEncoding), @"z");
  CHECK_OBJECTS(decoded(DATA("\xfe\xff\0z"), NSUTF16BigEndianStringEncoding), @"\ufeffz");
}

TEST(what_an_encoding_lacks_is_refused_or_approximated) {
  CHECK_OBJECTS([@"é" dataUsingEncoding:NSASCIIStringEncoding], nil);
  CHECK_OBJECTS([@"é😀e\u0301" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES],
                DATA("e?e"));
  CHECK_OBJECTS([@"é😀あz" dataUsingEncoding:NSWindowsCP1252StringEncoding
                        allowLossyConversion:YES],
                DATA("\xe9??z"));
  CHECK(![@"€" canBeConvertedToEncoding:NSISOLatin1StringEncoding]);
  CHECK_TEXT([@"😀" substringToIndex:1].UTF8String, NULL);
  CHECK_EQUAL([@"é😀" lengthOfBytesUsingEncoding:NSUTF8StringEncoding], 6);
}

TEST(buffers_are_filled_with_whole_characters) {
  char buffer[8] = {0};
  NSUInteger used = 0;
  NSRange rest = {0};
  CHECK([@"xaé😀" getBytes:buffer
                 maxLength:6
                usedLength:&used
                  encoding:NSUTF8StringEncoding
                   options:0
                     range:NSMakeRange(1, 4)
            remainingRange:&rest]);
  CHECK_TEXT(buffer, "aé");
  CHECK_EQUAL(used, 3);
  CHECK_RANGE(rest, 3, 2);
  CHECK(![@"éé" getCString:buffer maxLength:4 encoding:NSUTF8StringEncoding]);
  CHECK([@"éé" getCString:buffer maxLength:5 encoding:NSUTF8StringEncoding]);
  CHECK_TEXT(buffer, "éé");
}

TEST(files_keep_their_text_and_report_failures) {
  NSString *path =
      [NSString stringWithFormat:@"%@graft-string-%d.txt", NSTemporaryDirectory(), getpid()];
  NSError *error = nil;
  NSStringEncoding used = 0;
  CHECK([@"é😀" writeToFile:path atomically:YES encoding:NSUTF16StringEncoding error:NULL]);
  CHECK(![@"é" writeToFile:path atomically:NO encoding:NSASCIIStringEncoding error:&error]);
  CHECK_EQUAL(error.code, NSFileWriteInapplicableStringEncodingError);
  CHECK_OBJECTS([NSString stringWithContentsOfFile:path usedEncoding:&used error:NULL], @"é😀");
  CHECK_EQUAL(used, NSUTF16StringEncoding);
  CHECK_OBJECTS([NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:&error],
                nil);
  CHECK_EQUAL(error.code, NSFileReadInapplicableStringEncodingError);

  NSURL *url = [NSURL fileURLWithPath:path];
  CHECK([@"\ufeffé" writeToURL:url atomically:YES encoding:NSUTF8StringEncoding error:NULL]);
  CHECK_OBJECTS([NSString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:NULL],
                @"é");
  unlink(url.fileSystemRepresentation);
  CHECK_OBJECTS([NSString stringWithContentsOfURL:url usedEncoding:NULL error:&error], nil);
  CHECK_EQUAL(error.code, NSFileReadNoSuchFileError);
}

TEST(a_string_of_megabytes_is_like_any_other) {
  for (NSString *word in @[ @"plain text ", @"Größe " ]) {
    NSString *block = [@"" stringByPaddingToLength:1000 * word.length
                                        withString:word
                                   startingAtIndex:0];
    __weak NSString *watched;
    @autoreleasepool {
      NSString *text = [@"" stringByPaddingToLength:400 * block.length
                                         withString:block
                                    startingAtIndex:0];
      watched = text;
      CHECK_EQUAL(strlen(text.UTF8String), 400000 * strlen(word.UTF8String));
      CHECK([@(text.UTF8String) isEqualToString:text]);
      NSString *upper = text.uppercaseString;
      CHECK(upper.length == 400000 * word.uppercaseString.length &&
            [upper hasSuffix:block.uppercaseString]);
    }
    CHECK(watched == nil);
  }
}
