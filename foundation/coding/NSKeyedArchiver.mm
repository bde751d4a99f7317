// NSKeyedArchiver.
#import <Foundation/NSKeyedArchiver.h>

#import <Foundation/NSException.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <unordered_map>

#include "foundation/coding/archive.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"
#include "foundation/support/scope_exit.h"

namespace {

struct ArchivedObject {
  graft::Ref<> kept;  // So that its address is not used again.
  graft::Ref<NSKeyedArchiveReference *> reference;
  bool is_written = false;
};

bool is_archived_as_itself(id object, Class cls) {
  if (cls == [NSString class]) return ![object isEqual:@"$null"];
  return cls == [NSNumber class] || cls == [NSData class];
}

}  // namespace

@implementation NSKeyedArchiver {
  graft::Ref<NSMutableData *> _output;
  graft::Ref<NSMutableArray *> _objects;
  graft::Ref<NSMutableDictionary *> _top;
  boost::unordered_flat_map<void *, ArchivedObject> _seen;
  std::unordered_map<Class, graft::Ref<NSKeyedArchiveReference *>> _classes;
  std::unordered_map<Class, graft::Ref<NSString *>> _classNames;
  // Of the object being encoded. Nil once encoding is finished.
  NSMutableDictionary *_fields;
  unsigned _position;
  unsigned _depth;
}

@synthesize requiresSecureCoding = _requiresSecureCoding;

+ (NSData *)graft_archive:(id)object securely:(BOOL)secure {
  auto archiver = graft::adopt<NSKeyedArchiver *>([[self alloc] initRequiringSecureCoding:secure]);
  [archiver.get() encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
  return archiver.get().encodedData;
}

+ (NSData *)archivedDataWithRootObject:(id)object {
  return [self graft_archive:object securely:NO];
}

+ (NSData *)archivedDataWithRootObject:(id)object
                 requiringSecureCoding:(BOOL)secure
                                 error:(NSError **)error {
  @try {
    return [self graft_archive:object securely:secure];
  } @catch (NSException *exception) {
    if (error) *error = graft::coder_error(NSCoderInvalidValueError, exception.reason);
    return nil;
  }
}

+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path {
  return [[self archivedDataWithRootObject:object] writeToFile:path atomically:YES];
}

- (instancetype)init {
  return [self initForWritingWithMutableData:[NSMutableData data]];
}

- (instancetype)initRequiringSecureCoding:(BOOL)secure {
  if ((self = [self init])) _requiresSecureCoding = secure;
  return self;
}

- (instancetype)initForWritingWithMutableData:(NSMutableData *)data {
  if (!(self = [super init])) return nil;
  _output = graft::Ref(data);
  _objects = graft::Ref<NSMutableArray *>([NSMutableArray arrayWithObject:@"$null"]);
  _fields = [NSMutableDictionary dictionary];
  _top = graft::Ref(_fields);
  return self;
}

- (BOOL)allowsKeyedCoding {
  return YES;
}

- (void)setClassName:(NSString *)name forClass:(Class)cls {
  _classNames[cls] = graft::adopt<NSString *>([name copy]);
}

- (NSKeyedArchiveReference *)graft_append:(id)entry {
  [_objects.get() addObject:entry];
  return [NSKeyedArchiveReference referenceTo:_objects.get().count - 1];
}

- (NSKeyedArchiveReference *)graft_referenceToClass:(Class)cls {
  auto &known = _classes[cls];
  if (known) return known.get();
  NSMutableArray *names = [NSMutableArray array];
  for (Class each = cls; each; each = [each superclass])
    [names addObject:_classNames[each].get() ?: NSStringFromClass(each)];
  known = graft::Ref([self graft_append:@{@"$classname" : names[0], @"$classes" : names}]);
  return known.get();
}

// What stands for the object in the table.
- (id)graft_entryFor:(NSObject<NSCoding> *)object {
  Class cls = object.classForKeyedArchiver ?: object.class;
  if (is_archived_as_itself(object, cls)) return [[object copy] autorelease];
  if (_requiresSecureCoding &&
      !([cls respondsToSelector:@selector(supportsSecureCoding)] && [cls supportsSecureCoding])) {
    graft::raise_named(NSInvalidArchiveOperationException,
                       "Class '%@' does not adopt NSSecureCoding", cls);
  }
  if (_depth == graft::kMaxArchiveDepth) {
    graft::raise_named(NSInvalidArchiveOperationException, "Objects are nested more than %u deep",
                       _depth);
  }
  NSMutableDictionary *fields = [NSMutableDictionary dictionary];
  graft::ScopeExit leave([&, outer = std::exchange(_fields, fields),
                          position = std::exchange(_position, 0), depth = _depth++] {
    _fields = outer;
    _position = position;
    _depth = depth;
  });
  [object encodeWithCoder:self];
  fields[@"$class"] = [self graft_referenceToClass:cls];
  return fields;
}

// An object gets its place when first mentioned, and the place reads as nil until it is written.
- (NSKeyedArchiveReference *)graft_referenceTo:(id)object writing:(BOOL)writing {
  if (!object) return [NSKeyedArchiveReference referenceTo:0];
  ArchivedObject &seen = _seen[object];
  if (!seen.kept) seen = {graft::Ref(object), graft::Ref([self graft_append:@"$null"])};
  NSKeyedArchiveReference *reference = seen.reference.get();
  if (!writing || std::exchange(seen.is_written, true)) return reference;

  object = [object replacementObjectForKeyedArchiver:self];
  if (object && [_delegate respondsToSelector:@selector(archiver:willEncodeObject:)])
    object = [_delegate archiver:self willEncodeObject:object];
  if (object) _objects.get()[reference.index] = [self graft_entryFor:object];
  if ([_delegate respondsToSelector:@selector(archiver:didEncodeObject:)])
    [_delegate archiver:self didEncodeObject:object];
  return reference;
}

- (NSMutableDictionary *)graft_fields {
  if (_fields) return _fields;
  graft::raise_named(NSInvalidArchiveOperationException,
                     "The archive is already finished, and cannot encode anything more");
}

- (void)graft_encodePlain:(id)value forKey:(NSString *)key {
  [self graft_fields][graft::archive_key(key)] = value;
}

- (void)encodeObject:(id)object forKey:(NSString *)key {
  [self graft_encodePlain:[self graft_referenceTo:object writing:YES] forKey:key];
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  [self graft_encodePlain:[self graft_referenceTo:object writing:NO] forKey:key];
}

- (void)encodeObject:(id)object {
  NSString *key = graft::positional_key(_position++);
  [self graft_fields][key] = [self graft_referenceTo:object writing:YES];
}

- (void)graft_encodeMembers:(NSArray *)members forKey:(NSString *)key {
  NSMutableArray *references = [NSMutableArray arrayWithCapacity:members.count];
  for (id member in members) [references addObject:[self graft_referenceTo:member writing:YES]];
  [self graft_encodePlain:references forKey:key];
}

- (void)finishEncoding {
  if (!_fields) return;
  if ([_delegate respondsToSelector:@selector(archiverWillFinish:)])
    [_delegate archiverWillFinish:self];
  _fields = nil;
  [_output.get() appendData:graft::write_binary_property_list(@{
                   @"$version" : @100000,
                   @"$archiver" : @"NSKeyedArchiver",
                   @"$top" : _top.get(),
                   @"$objects" : _objects.get(),
                 })];
  if ([_delegate respondsToSelector:@selector(archiverDidFinish:)])
    [_delegate archiverDidFinish:self];
}

- (NSData *)encodedData {
  [self finishEncoding];
  return graft::autoreleased([_output.get() copy]);
}

@end
