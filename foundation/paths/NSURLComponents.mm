// A URL that is put together, or edited, part by part.
#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>

#include "foundation/paths/path.h"
#import "foundation/paths/url_access.h"
#import "foundation/strings/character_set_access.h"
#import "foundation/strings/string_support.h"

using graft::decoded_string_of_part;
using graft::encoded_part;
using graft::Message;
using graft::string_of_part;
using graft::Url;

namespace {

Url::Part already_encoded_part(Message message, NSString *string, NSCharacterSet *allowed) {
  if (string == nil) return std::nullopt;
  std::string text = graft::utf8_of(string);
  graft::CharacterSet with_escapes = graft::characters_of(allowed);
  with_escapes.assign("%", true);
  if (graft::percent_encode(text, with_escapes) != text || !graft::percent_decode(text))
    message.refuse("invalid characters");
  return text;
}

}  // namespace

@implementation NSURLQueryItem {
  graft::Ref<NSString *> name_;
  graft::Ref<NSString *> value_;
}

+ (instancetype)queryItemWithName:(NSString *)name value:(NSString *)value {
  return graft::autoreleased([[self alloc] initWithName:name value:value]);
}

- (instancetype)initWithName:(NSString *)name value:(NSString *)value {
  self = [super init];
  if (self == nil) return nil;
  name_ = graft::adopt<NSString *>([name copy]);
  value_ = graft::adopt<NSString *>([value copy]);
  return self;
}

- (NSString *)name {
  return name_ ? name_.get() : @"";
}

- (NSString *)value {
  return value_.get();
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (BOOL)isEqual:(id)other {
  if (![other isKindOfClass:[NSURLQueryItem class]]) return NO;
  NSURLQueryItem *item = other;
  return [self.name isEqual:item.name] &&
         (self.value == item.value || [self.value isEqual:item.value]);
}

- (NSUInteger)hash {
  return self.name.hash ^ self.value.hash;
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<NSURLQueryItem %p> {name = %@, value = %@}", self, self.name, self.value];
}

@end

@implementation NSURLComponents {
  Url url_;
}

+ (instancetype)componentsWithString:(NSString *)string {
  return graft::autoreleased([[self alloc] initWithString:string]);
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve {
  return graft::autoreleased([[self alloc] initWithURL:url resolvingAgainstBaseURL:resolve]);
}

- (instancetype)initWithString:(NSString *)string {
  self = [super init];
  std::optional<Url> parsed = Url::parse(graft::utf8_of(string));
  if (self == nil || string == nil || !parsed) {
    [self release];
    return nil;
  }
  url_ = std::move(*parsed);
  return self;
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve {
  return [self initWithString:resolve ? url.absoluteString : url.relativeString];
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLComponents *copy = [[[self class] alloc] init];
  copy->url_ = url_;
  return copy;
}

- (BOOL)isEqual:(id)other {
  return [object_getClass(other) isSubclassOfClass:[NSURLComponents class]] &&
         url_ == static_cast<NSURLComponents *>(other)->url_;
}

- (NSUInteger)hash {
  return graft::Text(url_.text()).hash();
}

- (NSString *)string {
  bool path_is_misread = url_.has_authority() ? !url_.path.empty() && !url_.path.starts_with('/')
                                              : url_.path.starts_with("//");
  return path_is_misread ? nil : string_of_part(url_.text());
}

- (NSURL *)URL {
  return [self URLRelativeToURL:nil];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base {
  return [NSURL URLWithString:self.string relativeToURL:base];
}

- (NSString *)scheme {
  return string_of_part(url_.scheme);
}

- (void)setScheme:(NSString *)scheme {
  if (scheme != nil && !graft::is_url_scheme(graft::utf8_of(scheme)))
    Message{self, _cmd}.refuse("invalid characters in scheme");
  url_.scheme = encoded_part(scheme, NSCharacterSet.URLHostAllowedCharacterSet);
}

- (NSString *)user {
  return decoded_string_of_part(url_.user);
}

- (void)setUser:(NSString *)user {
  url_.user = encoded_part(user, NSCharacterSet.URLUserAllowedCharacterSet);
}

- (NSString *)password {
  return decoded_string_of_part(url_.password);
}

- (void)setPassword:(NSString *)password {
  url_.password = encoded_part(password, NSCharacterSet.URLPasswordAllowedCharacterSet);
}

- (NSString *)host {
  return decoded_string_of_part(url_.host);
}

- (void)setHost:(NSString *)host {
  // Colons and brackets belong only in an IPv6 address.
  bool is_address = [host hasPrefix:@"["] && [host hasSuffix:@"]"];
  url_.host = encoded_part(host, is_address ? NSCharacterSet.URLHostAllowedCharacterSet
                                            : NSCharacterSet.URLUserAllowedCharacterSet);
}

- (NSNumber *)port {
  return graft::number_of_port(url_.port);
}

- (void)setPort:(NSNumber *)port {
  if (port.integerValue < 0) Message{self, _cmd}.refuse("negative port number");
  url_.port = port == nil ? Url::Part() : std::to_string(port.integerValue);
}

- (NSString *)path {
  return decoded_string_of_part(url_.path);
}

- (void)setPath:(NSString *)path {
  url_.path = encoded_part(path, NSCharacterSet.URLPathAllowedCharacterSet).value_or("");
}

- (NSString *)query {
  return decoded_string_of_part(url_.query);
}

- (void)setQuery:(NSString *)query {
  url_.query = encoded_part(query, NSCharacterSet.URLQueryAllowedCharacterSet);
}

- (NSString *)fragment {
  return decoded_string_of_part(url_.fragment);
}

- (void)setFragment:(NSString *)fragment {
  url_.fragment = encoded_part(fragment, NSCharacterSet.URLFragmentAllowedCharacterSet);
}

- (NSString *)percentEncodedPath {
  return string_of_part(url_.path);
}

- (void)setPercentEncodedPath:(NSString *)path {
  url_.path = already_encoded_part({self, _cmd}, path, NSCharacterSet.URLPathAllowedCharacterSet)
                  .value_or("");
}

- (NSString *)percentEncodedQuery {
  return string_of_part(url_.query);
}

- (void)setPercentEncodedQuery:(NSString *)query {
  url_.query =
      already_encoded_part({self, _cmd}, query, NSCharacterSet.URLQueryAllowedCharacterSet);
}

- (NSString *)percentEncodedFragment {
  return string_of_part(url_.fragment);
}

- (void)setPercentEncodedFragment:(NSString *)fragment {
  url_.fragment =
      already_encoded_part({self, _cmd}, fragment, NSCharacterSet.URLFragmentAllowedCharacterSet);
}

- (NSArray<NSURLQueryItem *> *)queryItems {
  if (!url_.query) return nil;
  NSMutableArray *items = [NSMutableArray array];
  if (url_.query->empty()) return items;
  for (std::string_view item : graft::path::split(*url_.query, '&')) {
    size_t equals = item.find('=');
    NSString *name = graft::percent_decoded_string(item.substr(0, equals));
    NSString *value = equals == std::string_view::npos
                          ? nil
                          : graft::percent_decoded_string(item.substr(equals + 1));
    [items addObject:[NSURLQueryItem queryItemWithName:name value:value]];
  }
  return items;
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items {
  graft::CharacterSet allowed = graft::characters_of(NSCharacterSet.URLQueryAllowedCharacterSet);
  allowed.assign("&=", false);
  std::string query;
  const char *separator = "";
  for (NSURLQueryItem *item in items) {
    query +=
        std::exchange(separator, "&") + graft::percent_encode(graft::utf8_of(item.name), allowed);
    if (item.value != nil)
      query += '=' + graft::percent_encode(graft::utf8_of(item.value), allowed);
  }
  url_.query = items == nil ? Url::Part() : query;
}

@end
