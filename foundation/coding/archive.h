// What the archiver, the unarchiver and Foundation's own classes share.
//
// An archive is a property list. Its "$objects" array holds each object once: a string, number or
// data as itself, and any other as a dictionary of its fields. A reference is an index into that
// array, in which "$null" stands for nil. "$top" holds the fields of the archive itself.
#pragma once

#import <Foundation/NSKeyedArchiver.h>

#include "foundation/strings/string_access.h"

@interface NSKeyedArchiveReference : NSObject
+ (instancetype)referenceTo:(NSUInteger)index;
@property(nonatomic, readonly) NSUInteger index;
@end

// The primitives behind NSCoder's typed methods.
@interface NSCoder (GraftFields)
// A string, number or data that lies in the field itself.
- (void)graft_encodePlain:(id)value forKey:(NSString *)key;
- (id)graft_decodePlain:(Class)cls forKey:(NSString *)key;
// The members of a collection. Nil on failure.
- (void)graft_encodeMembers:(NSArray *)members forKey:(NSString *)key;
- (NSArray *)graft_decodeMembersForKey:(NSString *)key;
// Whether what the current object has decoded so far can be a set's members. If not, it fails.
- (BOOL)graft_checkComparable;
// Sends -failWithError:, and returns nil.
- (id)graft_fail:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
@end

namespace graft {

// Objects within objects. Coding recurses, so this bounds its use of the stack.
inline constexpr unsigned kMaxArchiveDepth = 1024;

// Sharing can nest collections more deeply than that, and comparing two of them recurses as well.
inline constexpr unsigned kMaxComparedDepth = 4096;

// Keys that begin with a dollar are the archive's own, so a caller's gets a second.
inline NSString *archive_key(NSString *key) {
  return BorrowedText(key).peek(0) == '$' ? [@"$" stringByAppendingString:key] : key;
}

// The key of a value that was given none.
inline NSString *positional_key(unsigned position) {
  return [NSString stringWithFormat:@"$%u", position];
}

enum class ArchivedKind : uint8_t {
  kOther,
  // Foundation's, but a part of a cluster that no archive names, and not safe to allocate.
  kPrivate,
  // The rest are compared by their contents.
  kContainer,
  kImmutableCollection,  // Does not exist until its members do.
  kMutableCollection,    // Can exist empty, and be filled afterwards.
};
ArchivedKind archived_kind_of(Class cls);

NSError *coder_error(NSInteger code, NSString *reason);

// A list is made of dictionaries with strings for keys, arrays, strings, numbers, data and
// references. Reading gives nil for anything else, and for damaged data.
NSData *write_binary_property_list(id list);
id read_binary_property_list(NSData *data);

}  // namespace graft
