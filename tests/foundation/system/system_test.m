// The file manager, bundles and process information.
#include "tests/support/foundation_test.h"

static NSFileManager *files(void) { return NSFileManager.defaultManager; }

// Runs the body in a new folder that holds tree/.hidden, tree/a.txt and tree/sub/b.txt.
static void in_scratch_folder(void (^body)(void)) {
  NSString *folder = [NSTemporaryDirectory()
      stringByAppendingPathComponent:NSProcessInfo.processInfo.globallyUniqueString];
  CHECK([files() createDirectoryAtPath:[folder stringByAppendingPathComponent:@"tree/sub"]
           withIntermediateDirectories:YES
                            attributes:nil
                                 error:NULL]);
  if (![files() changeCurrentDirectoryPath:folder]) abort();
  for (NSString *path in @[ @"tree/.hidden", @"tree/a.txt", @"tree/sub/b.txt" ]) {
    CHECK([files() createFileAtPath:path
                           contents:[path dataUsingEncoding:NSUTF8StringEncoding]
                         attributes:nil]);
  }
  body();
  CHECK([files() removeItemAtPath:folder error:NULL] && ![files() fileExistsAtPath:folder]);
}

TEST(folders_are_listed_and_walked_without_following_links) {
  in_scratch_folder(^{
    CHECK([files() createSymbolicLinkAtPath:@"tree/up" withDestinationPath:@".." error:NULL]);
    CHECK_OBJECTS([files() destinationOfSymbolicLinkAtPath:@"tree/up" error:NULL], @"..");
    CHECK_OBJECTS([files() subpathsOfDirectoryAtPath:@"tree" error:NULL],
                  @[ @".hidden", @"a.txt", @"sub", @"sub/b.txt", @"up" ]);
    NSArray *visible = [files() contentsOfDirectoryAtURL:[NSURL fileURLWithPath:@"tree"]
                              includingPropertiesForKeys:nil
                                                 options:NSDirectoryEnumerationSkipsHiddenFiles
                                                   error:NULL];
    CHECK_OBJECTS([visible valueForKey:@"lastPathComponent"], @[ @"a.txt", @"sub", @"up" ]);

    NSDirectoryEnumerator *walk = [files() enumeratorAtPath:@"."];
    CHECK_OBJECTS(walk.nextObject, @"tree");
    CHECK_EQUAL(walk.level, 1);
    [walk skipDescendants];
    CHECK(walk.nextObject == nil && walk.nextObject == nil);
  });
}

TEST(creating_a_file_replaces_one_that_is_there) {
  in_scratch_folder(^{
    CHECK_EQUAL([files() contentsAtPath:@"tree/a.txt"].length, 10);
    CHECK([files() createFileAtPath:@"tree/a.txt" contents:nil attributes:nil]);
    CHECK_OBJECTS([files() contentsAtPath:@"tree/a.txt"], [NSData data]);
    CHECK(![files() createFileAtPath:@"tree/sub" contents:nil attributes:nil]);
    CHECK(![files() createFileAtPath:@"absent/a.txt" contents:nil attributes:nil]);
  });
}

TEST(copying_and_moving_never_replace) {
  in_scratch_folder(^{
    NSError *error = nil;
    CHECK([files() copyItemAtPath:@"tree" toPath:@"copy" error:NULL]);
    CHECK([files() moveItemAtPath:@"copy/sub" toPath:@"moved" error:NULL]);
    CHECK(![files() moveItemAtPath:@"tree/a.txt" toPath:@"moved/b.txt" error:&error]);
    CHECK_EQUAL(error.code, NSFileWriteFileExistsError);
    CHECK(![files() copyItemAtPath:@"tree/a.txt" toPath:@"moved/b.txt" error:NULL]);
    CHECK(![files() copyItemAtPath:@"tree" toPath:@"tree/sub/inside" error:NULL]);
    CHECK_OBJECTS([files() contentsAtPath:@"moved/b.txt"],
                  [files() contentsAtPath:@"tree/sub/b.txt"]);
    CHECK(![files() fileExistsAtPath:@"copy/sub"] &&
          ![files() fileExistsAtPath:@"tree/sub/inside"]);
  });
}

TEST(attributes_are_set_and_read) {
  in_scratch_folder(^{
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1000.5];
    CHECK([files() setAttributes:@{
      NSFilePosixPermissions : @0750,
      NSFileModificationDate : date
    }
                    ofItemAtPath:@"tree/a.txt"
                           error:NULL]);
    NSDictionary *attributes = [files() attributesOfItemAtPath:@"tree/a.txt" error:NULL];
    CHECK_OBJECTS(attributes.fileType, NSFileTypeRegular);
    CHECK_OBJECTS(attributes.fileModificationDate, date);
    CHECK_EQUAL(attributes.fileSize, 10);
    CHECK_EQUAL(attributes.filePosixPermissions, 0750);
  });
}

TEST(failures_have_cocoas_codes) {
  in_scratch_folder(^{
    NSError *error = nil;
    CHECK(![files() removeItemAtPath:@"missing" error:&error]);
    CHECK_EQUAL(error.code, NSFileNoSuchFileError);
    CHECK(![files() contentsOfDirectoryAtPath:@"missing" error:&error]);
    CHECK_EQUAL(error.code, NSFileReadNoSuchFileError);
    CHECK(![files() createDirectoryAtPath:@"tree/a.txt"
              withIntermediateDirectories:YES
                               attributes:nil
                                    error:&error]);
    CHECK_EQUAL(error.code, NSFileWriteFileExistsError);
    CHECK(![files() removeItemAtPath:[NSString stringWithFormat:@"tree%Cx", (unichar)0]
                               error:NULL]);
    CHECK([files() fileExistsAtPath:@"tree"]);
  });
}

TEST(a_bundle_finds_its_resources) {
  in_scratch_folder(^{
    NSBundle *bundle = [NSBundle bundleWithPath:@"tree"];
    CHECK(bundle == [NSBundle bundleWithURL:bundle.bundleURL]);
    CHECK([NSBundle bundleWithPath:@"missing"] == nil);
    CHECK([[bundle pathForResource:@"a" ofType:@"txt"] hasSuffix:@"/tree/a.txt"]);
    CHECK_OBJECTS(
        [bundle URLForResource:nil withExtension:@".txt" subdirectory:@"sub"].lastPathComponent,
        @"b.txt");
    CHECK([bundle pathForResource:@"b" ofType:@"txt"] == nil);
    CHECK([files() moveItemAtPath:@"tree/sub" toPath:@"tree/Resources" error:NULL]);
    CHECK([bundle pathForResource:@"b.txt" ofType:nil] != nil);
  });
}

@interface ClassInProgram : NSObject
@end
@implementation ClassInProgram
@end

TEST(a_class_has_the_bundle_of_its_image) {
  NSBundle *bundle = NSBundle.mainBundle;
  CHECK([NSBundle bundleForClass:ClassInProgram.class] == bundle);
  CHECK([NSBundle bundleForClass:NSString.class] != bundle);
  CHECK_OBJECTS([bundle pathForResource:bundle.executablePath.lastPathComponent ofType:nil],
                bundle.executablePath);
  CHECK_OBJECTS(NSLocalizedString(@"key", @"comment"), @"key");
}

TEST(process_info_describes_this_process) {
  NSProcessInfo *info = NSProcessInfo.processInfo;
  CHECK_OBJECTS(info.arguments[0].lastPathComponent, info.processName);
  CHECK_EQUAL(info.processIdentifier, getpid());
  setenv("GRAFT_EXAMPLE", "a=\xff", 1);
  CHECK_OBJECTS(info.environment[@"GRAFT_EXAMPLE"], @"a=ÿ");
  static char editable[] = "GRAFT_EXAMPLE=1";
  putenv(editable);
  CHECK_OBJECTS(info.environment[@"GRAFT_EXAMPLE"], @"1");
  editable[sizeof editable - 2] = '2';
  CHECK_OBJECTS(info.environment[@"GRAFT_EXAMPLE"], @"2");
  unsetenv("GRAFT_EXAMPLE");
  CHECK(!info.environment[@"GRAFT_EXAMPLE"]);
  CHECK(![info.globallyUniqueString isEqual:info.globallyUniqueString]);
  CHECK([info isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){10, 15, 7}]);
  CHECK(![info isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion){99, 0, 0}]);
}
