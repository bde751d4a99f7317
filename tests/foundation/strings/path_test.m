// Paths and URLs.
#include <sys/stat.h>

#include "string_checks.h"

static NSURL *url(NSString *string) { return [NSURL URLWithString:string]; }

TEST(paths_come_apart) {
  // A path, then its last component, parent, extension, and itself without the extension.
  NSArray<NSArray<NSString *> *> *cases = @[
    @[ @"/tmp/é.tar.gz", @"é.tar.gz", @"/tmp", @"gz", @"/tmp/é.tar" ],
    @[ @"/a.b/", @"a.b", @"/", @"b", @"/a" ],
    @[ @"a.b/c", @"c", @"a.b", @"", @"a.b/c" ],
    @[ @".rc", @".rc", @"", @"", @".rc" ],
    @[ @"/", @"/", @"/", @"", @"/" ],
    @[ @"", @"", @"", @"", @"" ],
  ];
  for (NSArray<NSString *> *expected in cases) {
    NSString *path = expected[0];
    NSArray *parts = @[
      path, path.lastPathComponent, path.stringByDeletingLastPathComponent, path.pathExtension,
      path.stringByDeletingPathExtension
    ];
    CHECK_OBJECTS(parts, expected);
  }
  CHECK_OBJECTS(@"/a//b/".pathComponents, @[ @"/", @"a", @"b", @"/" ]);
}

TEST(paths_go_together) {
  CHECK_OBJECTS([@"/a/" stringByAppendingPathComponent:@"/b/"], @"/a/b");
  CHECK_OBJECTS([@"" stringByAppendingPathComponent:@"b"], @"b");
  CHECK_OBJECTS([@"/a/" stringByAppendingPathExtension:@"txt"], @"/a.txt");
  CHECK_OBJECTS(([NSString pathWithComponents:@[ @"/", @"a", @"b", @"/" ]]), @"/a/b");
  CHECK_RAISES(NSCharacterConversionException, (void)@"a\0b".fileSystemRepresentation);
}

TEST(paths_are_standardized) {
  setenv("HOME", "/home/zoe", 1);
  CHECK_OBJECTS(@"~/./a//b/../c/".stringByStandardizingPath, @"/home/zoe/a/c");
  CHECK_OBJECTS(@"./a/../b".stringByStandardizingPath, @"a/../b");
  CHECK_OBJECTS(@"/../a".stringByStandardizingPath, @"/a");
  CHECK_OBJECTS(@"/home/zoe/a".stringByAbbreviatingWithTildeInPath, @"~/a");
  CHECK_OBJECTS(@"/home/zoey".stringByAbbreviatingWithTildeInPath, @"/home/zoey");
}

TEST(paths_are_completed_and_resolved_on_disk) {
  char name[] = "/tmp/graft-paths-XXXXXX";
  NSString *folder = @(mkdtemp(name)).stringByResolvingSymlinksInPath;
  CHECK(chdir(name) == 0 && mkdir("notes", 0700) == 0 && symlink("notes", "notable") == 0);
  NSString *completion = nil;
  NSArray *matches = nil;
  CHECK_EQUAL([@"N" completePathIntoString:&completion
                             caseSensitive:NO
                          matchesIntoArray:&matches
                               filterTypes:nil],
              2);
  CHECK_OBJECTS(completion, @"not");
  CHECK_OBJECTS(matches, @[ @"notable", @"notes" ]);
  NSURL *link = [NSURL fileURLWithPath:@"notable"];
  CHECK(link.hasDirectoryPath);
  CHECK_OBJECTS(link.URLByResolvingSymlinksInPath.path,
                [folder stringByAppendingPathComponent:@"notes"]);
  CHECK(unlink("notable") == 0 && rmdir("notes") == 0 && rmdir(name) == 0);
}

TEST(a_url_has_parts) {
  NSURL *full = url(@"https://z%20e:pw@example.com:8080/a%20b/c.txt/?q=%20#top");
  NSArray *parts = @[
    full.scheme, full.user, full.password, full.host, full.port, full.path, full.query,
    full.fragment
  ];
  CHECK_OBJECTS(
      parts, @[ @"https", @"z e", @"pw", @"example.com", @8080, @"/a b/c.txt", @"q=%20", @"top" ]);
  CHECK_OBJECTS(full, url(full.absoluteString));
  CHECK_OBJECTS(url(@"http://[::1]:80").host, @"::1");
  CHECK_OBJECTS(url(@"http://example.com").port, nil);
  CHECK_OBJECTS(url(@"mailto:a@example.com").path, nil);
  CHECK_OBJECTS(url(@"mailto:a@example.com").resourceSpecifier, @"a@example.com");
}

TEST(a_malformed_url_is_nil) {
  for (NSString *text in @[ @"a b", @"é", @"%zz", @"a%2", @"http://a:b/", @"http://[::1/" ])
    CHECK_OBJECTS(url(text), nil);
}

TEST(references_resolve_as_rfc_3986_says) {
  NSDictionary<NSString *, NSString *> *cases = @{
    @"g:h" : @"g:h",
    @"g" : @"http://a/b/c/g",
    @"/g" : @"http://a/g",
    @"//g" : @"http://g",
    @"?y" : @"http://a/b/c/d;p?y",
    @"#s" : @"http://a/b/c/d;p?q#s",
    @"" : @"http://a/b/c/d;p?q",
    @"." : @"http://a/b/c/",
    @".." : @"http://a/b/",
    @"../../../g" : @"http://a/g",
    @"g/../h" : @"http://a/b/c/h",
  };
  for (NSString *reference in cases) {
    CHECK_OBJECTS(
        [NSURL URLWithString:reference relativeToURL:url(@"http://a/b/c/d;p?q")].absoluteString,
        cases[reference]);
  }
}

TEST(urls_are_edited_by_path) {
  NSURL *file = [NSURL fileURLWithPath:@"/no such/é?.txt"];
  CHECK(file.fileURL);
  CHECK_OBJECTS(file.absoluteString, @"file:///no%20such/%C3%A9%3F.txt");
  CHECK_OBJECTS(file.URLByDeletingPathExtension.lastPathComponent, @"é?");
  CHECK_OBJECTS(file.URLByDeletingLastPathComponent, url(@"file:///no%20such/"));
  CHECK_OBJECTS(
      [[url(@"http://a?q") URLByAppendingPathComponent:@"b c"] URLByAppendingPathExtension:@"d"],
      url(@"http://a/b%20c.d?q"));
}

TEST(components_encode_what_they_are_given) {
  NSURLComponents *components = [NSURLComponents componentsWithString:@"https://example.com"];
  NSArray *items = @[
    [NSURLQueryItem queryItemWithName:@"q" value:@"a&b=é"],
    [NSURLQueryItem queryItemWithName:@"flag" value:nil]
  ];
  components.port = @1;
  components.path = @"/a b";
  components.queryItems = items;
  CHECK_OBJECTS(components.URL, url(@"https://example.com:1/a%20b?q=a%26b%3D%C3%A9&flag"));
  CHECK_OBJECTS(components.queryItems, items);
  CHECK_RAISES(NSInvalidArgumentException, components.percentEncodedQuery = @"a b");
  components.path = @"relative";
  CHECK_OBJECTS(components.URL, nil);
}

TEST(percent_encoding_round_trips) {
  CHECK_OBJECTS(
      [@"a é%" stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet
                                                                      .alphanumericCharacterSet],
      @"a%20%C3%A9%25");
  CHECK_OBJECTS(@"é%20%c3%A9".stringByRemovingPercentEncoding, @"é é");
  CHECK_OBJECTS(@"%ff".stringByRemovingPercentEncoding, nil);
  CHECK_OBJECTS([@"%E9" stringByReplacingPercentEscapesUsingEncoding:NSISOLatin1StringEncoding],
                @"é");
}
