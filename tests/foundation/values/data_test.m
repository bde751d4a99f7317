// NSData and NSMutableData.
#include <sys/stat.h>

#import "tests/foundation/values/utf8_data.h"
#import "tests/support/foundation_test.h"

@interface Greeting : NSData
@end

@implementation Greeting
- (NSUInteger)length {
  return 5;
}
- (const void *)bytes {
  return "hello";
}
@end

static NSData *from_base64(NSString *text, NSDataBase64DecodingOptions options) {
  return [[NSData alloc] initWithBase64EncodedString:text options:options];
}

static void in_new_folder(void (^body)(NSString *folder)) {
  NSString *folder =
      [NSTemporaryDirectory() stringByAppendingPathComponent:[NSUUID UUID].UUIDString];
  CHECK_EQUAL(mkdir(folder.UTF8String, 0700), 0);
  body(folder);
  [NSFileManager.defaultManager removeItemAtPath:folder error:NULL];
}

TEST(a_data_subclass_needs_only_the_primitives) {
  NSData *greeting = [Greeting new];
  CHECK_OBJECTS([greeting mutableCopy], utf8_data("hello"));
  CHECK_EQUAL(greeting.hash, utf8_data("hello").hash);
  CHECK_OBJECTS([greeting subdataWithRange:NSMakeRange(1, 3)], utf8_data("ell"));
  CHECK_RAISES(NSRangeException, [greeting subdataWithRange:NSMakeRange(1, NSUIntegerMax)]);
}

TEST(data_describes_itself) {
  CHECK_OBJECTS([NSData data].description, @"{length = 0, bytes = 0x}");
  CHECK_OBJECTS(utf8_data("hello").debugDescription, @"<68656c6c 6f>");
  CHECK_OBJECTS(
      [NSMutableData dataWithLength:25].description,
      @"{length = 25, bytes = 0x00000000 00000000 00000000 00000000 ... 00000000 00000000 }");
}

TEST(borrowed_bytes_are_shared_until_copied) {
  char text[] = "abc";
  NSData *borrowed = [NSData dataWithBytesNoCopy:text length:3 freeWhenDone:NO];
  NSData *copy = [borrowed copy];
  text[0] = 'x';
  CHECK_OBJECTS(borrowed, utf8_data("xbc"));
  CHECK_OBJECTS(copy, utf8_data("abc"));

  __block NSUInteger freed = 0;
  (void)[[NSData alloc] initWithBytesNoCopy:text
                                     length:3
                                deallocator:^(void *bytes, NSUInteger length) {
                                  freed += length;
                                }];
  CHECK_EQUAL(freed, 3);
}

TEST(data_is_searched_from_either_end) {
  NSData *data = utf8_data("abcabcx");
  NSRange all = NSMakeRange(0, 7);
  CHECK_EQUAL([data rangeOfData:utf8_data("bc") options:0 range:all].location, 1);
  CHECK_EQUAL([data rangeOfData:utf8_data("bc") options:NSDataSearchBackwards range:all].location,
              4);
  CHECK_EQUAL([data rangeOfData:utf8_data("bc") options:NSDataSearchAnchored range:all].location,
              NSNotFound);
  CHECK_EQUAL([data rangeOfData:utf8_data("cx")
                        options:NSDataSearchAnchored | NSDataSearchBackwards
                          range:all]
                  .location,
              5);
}

TEST(mutable_data_can_be_edited_with_its_own_bytes) {
  NSMutableData *data = [utf8_data("abc") mutableCopy];
  [data appendData:data];
  [data replaceBytesInRange:NSMakeRange(0, 1) withBytes:data.bytes length:3];
  [data replaceBytesInRange:NSMakeRange(7, 2) withBytes:"yz"];
  CHECK_OBJECTS(data, utf8_data("abcbcabyz"));
  data.length = 1;
  [data increaseLengthBy:1];
  CHECK_OBJECTS(data, [NSData dataWithBytes:"a" length:2]);
}

TEST(mutable_data_is_unchanged_by_a_refused_call) {
  NSMutableData *data = [utf8_data("abc") mutableCopy];
  CHECK_RAISES(NSRangeException, [data resetBytesInRange:NSMakeRange(4, 1)]);
  CHECK_RAISES(NSInvalidArgumentException, [data increaseLengthBy:NSUIntegerMax]);
  CHECK_RAISES(NSInvalidArgumentException, data.length = NSUIntegerMax);
  CHECK_RAISES(NSInvalidArgumentException, [NSMutableData dataWithLength:NSUIntegerMax]);
  CHECK_OBJECTS(data, utf8_data("abc"));
}

TEST(base64_follows_rfc_4648) {
  CHECK_OBJECTS([utf8_data("f") base64EncodedStringWithOptions:0], @"Zg==");
  CHECK_OBJECTS([utf8_data("fooba") base64EncodedDataWithOptions:0], utf8_data("Zm9vYmE="));
  CHECK_OBJECTS(from_base64(@"Zm9v\nYmFy", NSDataBase64DecodingIgnoreUnknownCharacters),
                utf8_data("foobar"));
  for (NSString *bad in @[ @"Zm9v\nYmFy", @"Zg", @"Zg=", @"Z===", @"Zg==Zg==" ])
    CHECK(!from_base64(bad, 0));
  NSString *wrapped = [[NSMutableData dataWithLength:96]
      base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
  CHECK(wrapped.length == 130 && [wrapped rangeOfString:@"\r\n"].location == 64);
}

TEST(an_atomic_write_keeps_links_and_permissions_and_leaves_nothing_behind) {
  in_new_folder(^(NSString *folder) {
    NSString *file = [folder stringByAppendingPathComponent:@"café"];
    NSString *link = [folder stringByAppendingPathComponent:@"link"];
    CHECK([utf8_data("old") writeToFile:file atomically:NO]);
    CHECK(chmod(file.UTF8String, 0600) == 0 && symlink(file.UTF8String, link.UTF8String) == 0);
    CHECK([utf8_data("new") writeToURL:[NSURL fileURLWithPath:link] atomically:YES]);
    CHECK_OBJECTS([NSMutableData dataWithContentsOfFile:file], utf8_data("new"));
    struct stat status;
    CHECK(stat(file.UTF8String, &status) == 0 && (status.st_mode & 0777) == 0600);
    CHECK_EQUAL([NSFileManager.defaultManager contentsOfDirectoryAtPath:folder error:NULL].count,
                2);
  });
}

TEST(file_errors_name_the_file_and_the_cause) {
  in_new_folder(^(NSString *folder) {
    NSString *file = [folder stringByAppendingPathComponent:@"notes"];
    NSError *error = nil;
    CHECK(![NSData dataWithContentsOfFile:file options:0 error:&error]);
    CHECK_OBJECTS(error.localizedDescription,
                  @"The file “notes” couldn’t be opened because there is no such file.");
    CHECK_EQUAL(error.underlyingErrors.firstObject.code, ENOENT);
    CHECK([utf8_data("first") writeToFile:file options:NSDataWritingWithoutOverwriting error:NULL]);
    CHECK(![utf8_data("second") writeToFile:file
                                    options:NSDataWritingWithoutOverwriting
                                      error:&error]);
    CHECK_EQUAL(error.code, NSFileWriteFileExistsError);
    CHECK(![NSData dataWithContentsOfFile:folder]);
    CHECK(![NSData dataWithContentsOfURL:[NSURL URLWithString:@"urn:notes"]
                                 options:0
                                   error:&error]);
    CHECK_EQUAL(error.code, NSFileReadUnsupportedSchemeError);
  });
}

TEST(a_file_that_reports_no_size_is_read_to_its_end) {
  CHECK([NSData dataWithContentsOfFile:@"/proc/self/status"].length > 100);
}

TEST(removing_from_the_front_of_mutable_data_leaves_its_bytes_where_they_were) {
  NSMutableData *data = [NSMutableData dataWithLength:10000];
  uint8_t *bytes = data.mutableBytes;
  bytes[3] = 7;
  [data replaceBytesInRange:NSMakeRange(0, 3) withBytes:NULL length:0];
  CHECK(data.bytes == bytes && bytes[0] == 7 && data.length == 9997);
}
