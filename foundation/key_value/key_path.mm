// Key paths as strings.
#include "foundation/key_value/key_path.h"

#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/key_cache.h"
#include "foundation/key_value/key_path_syntax.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

namespace graft {

KeyPath KeyPath::split(NSString *path) {
  if (!path) return {};
  // A path means the same for every class, so any one class will do.
  return KeyCache<KeyPath>::look_up((Class)graft_constant_string_class, path);
}

KeyPath KeyPath::search(Class, NSString *path) {
  std::string text = utf8_of(path);
  KeyPathSyntax syntax = parse_key_path(text);
  if (syntax.error == KeyPathError::kEmptyKey) {
    raise_named(NSUndefinedKeyException, "The key path \"%@\" has an empty key.", path);
  }
  if (syntax.error == KeyPathError::kTooManyKeys) {
    raise_invalid_argument("A key path can have at most %zu keys.", kMaxKeysInPath);
  }
  if (syntax.rest.empty()) return {Ref(path), {}};

  NSUInteger dot = [path rangeOfString:@"." options:NSLiteralSearch].location;
  return {canonical_key([path substringToIndex:dot]),
          canonical_key([path substringFromIndex:dot + 1])};
}

}  // namespace graft
