// The checks and exception texts of Request.
#include "foundation/collections/request.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSString.h>

#include "foundation/collections/enumeration.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

NSString *formatted_reason(const char *format, va_list arguments) {
  return [[[NSString alloc] initWithFormat:@(format) arguments:arguments] autorelease];
}

// "array" for NSArray, "ordered set" for NSOrderedSet.
NSString *collection_noun(Class cls) {
  if ([cls isSubclassOfClass:[NSOrderedSet class]]) return @"ordered set";
  if ([cls isSubclassOfClass:[NSArray class]]) return @"array";
  return [NSStringFromClass(cls) substringFromIndex:2].lowercaseString;
}

}  // namespace

void Request::raise(NSExceptionName name, NSString *reason) const {
  raise_named(name, "*** %c[%s %s]: %@", object_isClass(receiver_) ? '+' : '-',
              class_getName([receiver_ class]), sel_getName(selector_), reason);
}

void Request::refuse(const char *format, ...) const {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted_reason(format, arguments);
  va_end(arguments);
  raise(NSInvalidArgumentException, reason);
}

void Request::refuse_range(const char *format, ...) const {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = formatted_reason(format, arguments);
  va_end(arguments);
  raise(NSRangeException, reason);
}

NSString *Request::bounds(size_t count) const {
  if (count != 0) return [NSString stringWithFormat:@"[0 .. %zu]", count - 1];
  return [receiver_ isKindOfClass:[NSOrderedSet class]] ? @"for empty ordered set"
                                                        : @"for empty array";
}

void Request::refuse_index(Request request, size_t index, size_t count) {
  request.refuse_range("index %zu beyond bounds %@", index, request.bounds(count));
}

void Request::check_range(NSRange range, size_t count) const {
  if (range.location <= count && range.length <= count - range.location) return;
  refuse_range("range {%lu, %lu} extends beyond bounds %@", range.location, range.length,
               bounds(count));
}

void Request::check_objects(const id *objects, size_t count) const {
  if (!objects && count != 0) refuse("pointer to objects array is NULL but length is %zu", count);
  if (count > NSIntegerMax / sizeof(id))
    refuse("count (%zu) of objects array is ridiculous", count);
  for (size_t i = 0; i < count; ++i) {
    if (!objects[i]) refuse("attempt to insert nil object from objects[%zu]", i);
  }
}

void Request::check_kind(id argument, Class cls) const {
  if (!argument || [argument isKindOfClass:cls]) return;
  refuse("%@ argument is not an %s", collection_noun(cls), class_getName(cls));
}

ObjectDeque Request::contents_of(id argument, Class cls) const {
  check_kind(argument, cls);
  return snapshot(argument);
}

ObjectDeque Request::contents_of(NSArray *array) const {
  return contents_of(array, [NSArray class]);
}

Buffer<size_t> Request::indexes_of(NSIndexSet *indexes, size_t count) const {
  check_not_nil(indexes, "index set");
  NSUInteger last = indexes.lastIndex;
  if (last != NSNotFound && last >= count) {
    refuse_range("index %lu in index set beyond bounds %@", last, bounds(count));
  }
  Buffer<size_t> list(indexes.count);
  if (!list.empty()) [indexes getIndexes:list.data() maxCount:list.size() inIndexRange:nullptr];
  return list;
}

Buffer<size_t> Request::indexes_for(const ObjectDeque &objects, NSIndexSet *indexes,
                                    size_t count) const {
  if (indexes && objects.size() != indexes.count) {
    refuse("count of array (%zu) differs from count of index set (%lu)", objects.size(),
           indexes.count);
  }
  return indexes_of(indexes, count);
}

}  // namespace graft
