// A URL: a reference, and perhaps a base that it is relative to.
#import <Foundation/NSPathUtilities.h>

#include <memory>

#include "foundation/paths/path.h"
#import "foundation/paths/url_access.h"
#import "foundation/strings/string_support.h"

using graft::decoded_string_of_part;
using graft::Message;
using graft::string_of_part;
using graft::Url;
using graft::utf8_of;

NSString *const NSURLFileScheme = @"file";

@interface NSURL () {
  Url relative_;
  std::unique_ptr<Url> resolved_;  // Only with a base.
  graft::Ref<NSURL *> base_;
}
@end

namespace {

NSString *decoded_path_of(const Url &url) {
  if (url.is_opaque()) return nil;
  return graft::percent_decoded_string(graft::path::without_trailing_slashes(url.path));
}

std::string encoded_path(NSString *path) {
  return graft::encoded_part(path, NSCharacterSet.URLPathAllowedCharacterSet).value_or("");
}

std::string as_directory_if(bool is_directory, std::string path) {
  if (is_directory && !path.ends_with('/')) path += '/';
  return path;
}

NSURL *url_with_path(Url url, std::string path, NSURL *base) {
  url.path = std::move(path);
  if (url.has_authority() && !url.path.empty() && !url.path.starts_with('/'))
    url.path.insert(0, "/");
  return [NSURL URLWithString:string_of_part(url.text()) relativeToURL:base];
}

}  // namespace

@implementation NSURL

static const Url &absolute(NSURL *url) { return url->resolved_ ? *url->resolved_ : url->relative_; }

+ (instancetype)URLWithString:(NSString *)string {
  return [self URLWithString:string relativeToURL:nil];
}

+ (instancetype)URLWithString:(NSString *)string relativeToURL:(NSURL *)base {
  return string == nil
             ? nil
             : graft::autoreleased([[self alloc] initWithString:string relativeToURL:base]);
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string relativeToURL:nil];
}

- (instancetype)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
  self = [super init];
  auto owner = graft::adopt(self);
  if (string == nil) Message{self, _cmd}.refuse("nil string parameter");
  graft::BorrowedText text(string);
  std::optional<Url> parsed =
      text.is_wide() ? Url::parse(utf8_of(string)) : Url::parse(text.narrow());
  if (self == nil || !parsed) return nil;
  relative_ = std::move(*parsed);
  if (!relative_.scheme) base_ = graft::Ref<NSURL *>(base.absoluteURL);
  if (base_) resolved_ = std::make_unique<Url>(relative_.resolved_against(absolute(base_.get())));
  return owner.detach();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSURL class]]) return NO;
  NSURL *base = [other baseURL];
  return [self.relativeString isEqual:[other relativeString]] &&
         (base == base_.get() || [base isEqual:base_.get()]);
}

- (NSUInteger)hash {
  return graft::Text(relative_.text()).hash();
}

- (NSString *)description {
  return base_ ? [NSString stringWithFormat:@"%@ -- %@", self.relativeString, base_.get()]
               : self.relativeString;
}

- (NSString *)absoluteString {
  return string_of_part(absolute(self).text());
}

- (NSString *)relativeString {
  return string_of_part(relative_.text());
}

- (NSURL *)baseURL {
  return base_.get();
}

- (NSURL *)absoluteURL {
  return base_ ? [NSURL URLWithString:self.absoluteString] : self;
}

- (NSURL *)standardizedURL {
  return url_with_path(absolute(self), graft::remove_dot_segments(absolute(self).path), nil);
}

- (NSString *)scheme {
  return string_of_part(absolute(self).scheme);
}

- (NSString *)resourceSpecifier {
  Url rest = relative_;
  rest.scheme.reset();
  if (rest.host == "") rest.host.reset();
  return string_of_part(rest.text());
}

- (NSString *)user {
  return decoded_string_of_part(absolute(self).user);
}

- (NSString *)password {
  return string_of_part(absolute(self).password);
}

- (NSString *)host {
  std::string host = absolute(self).host.value_or("");
  if (host.empty()) return nil;
  return decoded_string_of_part(host.starts_with('[') ? host.substr(1, host.size() - 2) : host);
}

- (NSNumber *)port {
  return graft::number_of_port(absolute(self).port);
}

- (NSString *)path {
  return decoded_path_of(absolute(self));
}

- (NSString *)relativePath {
  return decoded_path_of(relative_);
}

- (NSString *)query {
  return string_of_part(absolute(self).query);
}

- (NSString *)fragment {
  return string_of_part(absolute(self).fragment);
}

- (BOOL)hasDirectoryPath {
  return absolute(self).path.ends_with('/');
}

- (BOOL)isFileURL {
  return absolute(self).scheme && strcasecmp(absolute(self).scheme->c_str(), "file") == 0;
}

@end

@implementation NSURL (NSURLPathUtilities)

+ (NSURL *)fileURLWithPath:(NSString *)path {
  return graft::autoreleased([[self alloc] initFileURLWithPath:Message{self, _cmd}.non_nil(path)]);
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
  return graft::autoreleased([[self alloc] initFileURLWithPath:Message{self, _cmd}.non_nil(path)
                                                   isDirectory:isDirectory]);
}

+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
  std::string start = Message{self, _cmd}.non_nil(path).absolutePath ? "" : utf8_of(base.path);
  bool is_directory = graft::path::is_directory(graft::path::join(start, utf8_of(path)));
  return graft::autoreleased([[self alloc] initFileURLWithPath:path
                                                   isDirectory:is_directory
                                                 relativeToURL:base]);
}

+ (NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components {
  return [self fileURLWithPath:[NSString pathWithComponents:components]];
}

- (instancetype)initFileURLWithPath:(NSString *)path {
  return [self
      initFileURLWithPath:path
              isDirectory:graft::path::is_directory(graft::path::expand_tilde(utf8_of(path)))];
}

- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
  return [self initFileURLWithPath:path isDirectory:isDirectory relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(NSURL *)base {
  if (path == nil) Message{[self autorelease], _cmd}.refuse("nil string parameter");
  if ([path hasPrefix:@"~"]) path = path.stringByExpandingTildeInPath;
  std::string reference =
      path.length == 0 ? "./" : as_directory_if(isDirectory != NO, encoded_path(path));
  if (reference.starts_with('/'))
    return [self initWithString:string_of_part("file://" + reference)];

  // A colon in the first component would be read as ending a scheme.
  if (reference.find(':') < reference.find('/')) reference.insert(0, "./");
  if (base == nil) {
    std::string directory =
        encoded_path(graft::autoreleased_system_string(graft::path::current_directory()));
    base = [NSURL URLWithString:string_of_part("file://" + as_directory_if(true, directory))];
  }
  return [self initWithString:string_of_part(reference) relativeToURL:base];
}

- (const char *)fileSystemRepresentation {
  return (self.path ?: @"").fileSystemRepresentation;
}

- (NSArray<NSString *> *)pathComponents {
  return self.path.pathComponents;
}

- (NSString *)lastPathComponent {
  return self.path.lastPathComponent;
}

- (NSString *)pathExtension {
  return self.path.pathExtension;
}

- (NSURL *)URLByDeletingLastPathComponent {
  std::string path(graft::path::without_trailing_slashes(relative_.path));
  std::string_view last = graft::path::last_component(path);
  if (last.empty() || last == "/" || last == "." || last == "..") {
    path = as_directory_if(!path.empty(), path) + "../";
  } else {
    path.resize(path.size() - last.size());
  }
  return url_with_path(relative_, path.empty() ? "./" : path, base_.get());
}

- (NSURL *)URLByDeletingPathExtension {
  return url_with_path(
      relative_,
      as_directory_if(self.hasDirectoryPath, graft::path::without_extension(relative_.path)),
      base_.get());
}

- (NSURL *)URLByStandardizingPath {
  return self.fileURL ? [NSURL fileURLWithPath:self.path.stringByStandardizingPath
                                   isDirectory:self.hasDirectoryPath]
                      : self;
}

- (NSURL *)URLByResolvingSymlinksInPath {
  return self.fileURL ? [NSURL fileURLWithPath:self.path.stringByResolvingSymlinksInPath] : self;
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
  bool is_directory = self.fileURL && graft::path::is_directory(graft::path::join(
                                          utf8_of(self.path), utf8_of(component)));
  return [self URLByAppendingPathComponent:component isDirectory:is_directory];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory {
  std::string added = encoded_path(Message{self, _cmd}.non_nil(component));
  if (added.starts_with('/')) added.erase(0, 1);
  std::string path = as_directory_if(!relative_.path.empty(), relative_.path) + added;
  return url_with_path(relative_, as_directory_if(isDirectory != NO, path), base_.get());
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension {
  Message{self, _cmd}.non_nil(extension);
  if ([extension containsString:@"/"]) return nil;
  std::string path = graft::path::with_extension(relative_.path, encoded_path(extension));
  return url_with_path(relative_, as_directory_if(self.hasDirectoryPath, path), base_.get());
}

@end
