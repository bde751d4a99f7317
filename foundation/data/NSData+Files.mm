// NSData to and from files, with Cocoa's errors.
#import "foundation/data/NSData+Internal.h"

#include "foundation/data/file_errors.h"
#include "foundation/data/files.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

using graft::access_file;
using graft::check_file_url;
using graft::FileErrorCodes;

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
  return [self dataWithContentsOfFile:path options:0 error:nullptr];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfFile:path
                                                          options:options
                                                            error:error]);
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  return [self initWithContentsOfFile:path options:0 error:nullptr];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  auto owner = graft::adopt(self);
  graft::ByteBuffer contents;
  bool was_read = access_file(path, &FileErrorCodes::reading, error,
                              [&](const char *name) { return graft::read_file(name, contents); });
  return was_read ? [owner.detach() initWithByteBuffer:contents] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
  return [self writeToFile:path options:atomically ? NSDataWritingAtomic : 0 error:nullptr];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
  auto mode =
      options & NSDataWritingAtomic ? graft::WriteMode::kAtomic : graft::WriteMode::kOverwrite;
  if (options & NSDataWritingWithoutOverwriting) {
    if (mode == graft::WriteMode::kAtomic) {
      graft::raise_invalid_argument(
          "NSDataWritingWithoutOverwriting is not supported with NSDataWritingAtomic");
    }
    mode = graft::WriteMode::kCreateOnly;
  }
  return access_file(path, &FileErrorCodes::writing, error, [&](const char *name) {
    return graft::write_file(name, graft::bytes_of(self), mode);
  });
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
  return [self dataWithContentsOfURL:url options:0 error:nullptr];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfURL:url options:options error:error]);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
  return [self initWithContentsOfURL:url options:0 error:nullptr];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  if (check_file_url(url, NSFileReadUnsupportedSchemeError, error)) {
    return [self initWithContentsOfFile:url.path options:options error:error];
  }
  [self release];
  return nil;
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url options:atomically ? NSDataWritingAtomic : 0 error:nullptr];
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
  return check_file_url(url, NSFileWriteUnsupportedSchemeError, error) && [self writeToFile:url.path
                                                                                    options:options
                                                                                      error:error];
}

@end
