// Reading and writing strings as files.
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSValue.h>

#import "foundation/strings/string_support.h"
#include "foundation/unicode/encoding.h"

namespace {

NSError *file_encoding_error(NSInteger code, NSString *path, NSStringEncoding encoding) {
  NSString *problem =
      code == NSFileReadUnknownStringEncodingError
          ? @"opened because the text encoding of its contents can’t be determined"
          : [NSString stringWithFormat:@"%s using text encoding %lu",
                                       code == NSFileWriteInapplicableStringEncodingError
                                           ? "saved"
                                           : "opened",
                                       encoding];
  NSString *description =
      [NSString stringWithFormat:@"The file “%@” couldn’t be %@.", path.lastPathComponent, problem];
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:code
                         userInfo:@{
                           NSFilePathErrorKey : path != nil ? path : @"",
                           NSStringEncodingErrorKey : @(encoding),
                           NSLocalizedDescriptionKey : description
                         }];
}

// These two consume `string`, as an initializer does. The data is nil if reading failed.
id init_with_file_data(NSString *string, NSData *data, NSString *path, NSStringEncoding encoding,
                       NSError **error,
                       NSInteger code = NSFileReadInapplicableStringEncodingError) {
  if (data == nil) {
    [string release];
    return nil;
  }
  string = [string initWithData:data encoding:encoding];
  if (string == nil) graft::store_if_wanted(error, file_encoding_error(code, path, encoding));
  return string;
}

id init_detecting_encoding(NSString *string, NSData *data, NSString *path, NSStringEncoding *used,
                           NSError **error) {
  NSStringEncoding encoding =
      graft::Encoding::detect({static_cast<const char *>(data.bytes), data.length}).value;
  string = init_with_file_data(string, data, path, encoding, error,
                               NSFileReadUnknownStringEncodingError);
  if (string != nil) graft::store_if_wanted(used, encoding);
  return string;
}

NSData *data_for_file(NSString *string, NSString *path, NSStringEncoding encoding,
                      NSError **error) {
  NSData *data = [string dataUsingEncoding:encoding];
  if (data == nil)
    graft::store_if_wanted(
        error, file_encoding_error(NSFileWriteInapplicableStringEncodingError, path, encoding));
  return data;
}

NSDataWritingOptions writing_options(BOOL atomically) {
  return atomically ? NSDataWritingOptions{NSDataWritingAtomic} : 0;
}

}  // namespace

@implementation NSString (NSStringFiles)

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfFile:path
                                                         encoding:encoding
                                                            error:error]);
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfFile:path
                                                     usedEncoding:encoding
                                                            error:error]);
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                               encoding:(NSStringEncoding)encoding
                                  error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfURL:url
                                                        encoding:encoding
                                                           error:error]);
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                           usedEncoding:(NSStringEncoding *)encoding
                                  error:(NSError **)error {
  return graft::autoreleased([[self alloc] initWithContentsOfURL:url
                                                    usedEncoding:encoding
                                                           error:error]);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  return init_with_file_data(self, data, path, encoding, error);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)encoding
                                 error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  return init_detecting_encoding(self, data, path, encoding, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  return init_with_file_data(self, data, url.path, encoding, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                         usedEncoding:(NSStringEncoding *)encoding
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  return init_detecting_encoding(self, data, url.path, encoding, error);
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
  return [data_for_file(self, path, encoding, error) writeToFile:path
                                                         options:writing_options(atomically)
                                                           error:error];
}

- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error {
  return [data_for_file(self, url.path, encoding, error) writeToURL:url
                                                            options:writing_options(atomically)
                                                              error:error];
}

@end
