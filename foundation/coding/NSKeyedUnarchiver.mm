// NSKeyedUnarchiver. It takes nothing in an archive on trust.
#import <Foundation/NSKeyedArchiver.h>

#import <Foundation/NSException.h>
#import <objc/runtime.h>

#include <vector>

#include "foundation/coding/archive.h"
#include "foundation/support/ref.h"
#include "foundation/support/scope_exit.h"

namespace {

struct UnarchivedObject {
  graft::Ref<> object;  // While it is being decoded, as +alloc returned it.
  bool is_begun = false;
  bool is_shared = false;
};

// The object being decoded.
struct DecodingFrame {
  NSDictionary *fields = nil;
  NSSet *allowed_classes = nil;
  unsigned position = 0;
  unsigned depth = 0;
};

id if_kind_of(Class cls, id object) { return [object isKindOfClass:cls] ? object : nil; }

bool is_among_classes(Class cls, NSSet *classes) {
  for (Class each in classes) {
    if ([cls isSubclassOfClass:each]) return true;
  }
  return false;
}

}  // namespace

@implementation NSKeyedUnarchiver {
  graft::Ref<NSDictionary *> _archive;
  NSArray *_entries;
  std::vector<UnarchivedObject> _objects;
  DecodingFrame _frame;
  graft::Ref<NSMutableDictionary *> _classesByName;
  graft::Ref<NSError *> _failure;
}

@synthesize requiresSecureCoding = _requiresSecureCoding;
@synthesize decodingFailurePolicy = _decodingFailurePolicy;

+ (id)unarchiveObjectWithData:(NSData *)data {
  return [[[[self alloc] initForReadingWithData:data] autorelease]
      decodeObjectForKey:NSKeyedArchiveRootObjectKey];
}

+ (id)unarchiveObjectWithFile:(NSString *)path {
  return [self unarchiveObjectWithData:[NSData dataWithContentsOfFile:path]];
}

+ (id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error {
  return [self unarchivedObjectOfClasses:[NSSet setWithObject:cls] fromData:data error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
  NSKeyedUnarchiver *coder = [[[self alloc] initForReadingFromData:data error:error] autorelease];
  if (!coder) return nil;
  id root = nil;
  @try {
    root = [coder decodeObjectOfClasses:classes forKey:NSKeyedArchiveRootObjectKey];
  } @catch (NSException *exception) {
    [coder graft_fail:@"%@", exception.reason];
  }
  if (!root && error) {
    *error =
        coder.error
            ?: graft::coder_error(NSCoderValueNotFoundError, @"The archive has no root object");
  }
  return root;
}

- (instancetype)initForReadingWithData:(NSData *)data {
  if (!(self = [super init])) return nil;
  NSDictionary *archive = if_kind_of([NSDictionary class], graft::read_binary_property_list(data));
  _archive = graft::Ref(archive);
  _entries = if_kind_of([NSArray class], archive[@"$objects"]);
  _frame.fields = if_kind_of([NSDictionary class], archive[@"$top"]);
  _objects.resize(_entries.count);
  _classesByName = graft::adopt([NSMutableDictionary new]);
  if (_entries && _frame.fields) return self;
  [self release];
  return nil;
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
  self = [self initForReadingWithData:data];
  self.requiresSecureCoding = YES;
  self.decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
  if (!self && error)
    *error = graft::coder_error(NSCoderReadCorruptError, @"The data is not a binary keyed archive");
  return self;
}

- (BOOL)allowsKeyedCoding {
  return YES;
}

- (void)setClass:(Class)cls forClassName:(NSString *)name {
  _classesByName.get()[name] = cls;
}

- (void)finishDecoding {
  _frame.fields = nil;
}

- (NSError *)error {
  return _failure.get();
}

- (void)failWithError:(NSError *)error {
  if (_decodingFailurePolicy == NSDecodingFailurePolicyRaiseException) [super failWithError:error];
  if (!_failure) _failure = graft::Ref(error);
}

- (id)graft_entryAt:(id)reference {
  NSKeyedArchiveReference *checked = if_kind_of([NSKeyedArchiveReference class], reference);
  if (checked && checked.index < _entries.count) return _entries[checked.index];
  return [self graft_fail:@"The archive has no object where one was expected"];
}

- (Class)graft_classOfEntry:(id)entry {
  if (![entry isKindOfClass:[NSDictionary class]]) return [entry classForCoder];
  NSDictionary *about = if_kind_of([NSDictionary class], [self graft_entryAt:entry[@"$class"]]);
  NSString *name = if_kind_of([NSString class], about[@"$classname"]) ?: @"";
  Class cls = _classesByName.get()[name] ?: NSClassFromString(name);
  // Nothing is sent to the class until it is known to be an ordinary one.
  if (!class_getInstanceMethod(cls, @selector(initWithCoder:)))
    return [self graft_fail:@"cannot decode object of class (%@)", name];
  if (_requiresSecureCoding &&
      !([cls respondsToSelector:@selector(supportsSecureCoding)] && [cls supportsSecureCoding])) {
    return [self graft_fail:@"Class '%@' does not adopt NSSecureCoding", name];
  }
  return cls;
}

// A collection's members may be strings, numbers and data without those classes being named.
- (id)graft_objectAt:(NSKeyedArchiveReference *)reference
           ofClasses:(NSSet *)classes
            isMember:(BOOL)isMember {
  id entry = reference && !_failure ? [self graft_entryAt:reference] : nil;
  if (!entry || [entry isEqual:@"$null"]) return nil;
  Class cls = [self graft_classOfEntry:entry];
  if (!cls) return nil;
  bool is_plain = cls == [NSString class] || cls == [NSNumber class] || cls == [NSData class];
  if (_requiresSecureCoding && !(is_plain && isMember) && !is_among_classes(cls, classes)) {
    return [self graft_fail:@"A value was of unexpected class '%@'. Allowed classes are: %@", cls,
                            [classes.allObjects componentsJoinedByString:@", "]];
  }
  if (![entry isKindOfClass:[NSDictionary class]])
    return is_plain ? entry : [self graft_fail:@"The archive has a bare %@ for an object", cls];

  UnarchivedObject &known = _objects[reference.index];
  if (std::exchange(known.is_begun, true)) {
    known.is_shared = true;
  } else if (_frame.depth == graft::kMaxArchiveDepth) {
    return [self graft_fail:@"Objects are nested more than %u deep", _frame.depth];
  } else {
    DecodingFrame inner = {entry, classes, 0, _frame.depth + 1};
    graft::ScopeExit leave([&, outer = std::exchange(_frame, inner)] { _frame = outer; });
    id allocated = [cls alloc];
    known.object = graft::Ref(allocated);
    id decoded = [[allocated initWithCoder:self] awakeAfterUsingCoder:self];
    known.object = graft::adopt(decoded);
    if (known.is_shared && decoded != allocated)
      return [self graft_fail:@"cannot decode a cycle that begins and ends at one %@", cls];
  }
  return _failure ? nil : [[known.object.get() retain] autorelease];
}

- (BOOL)containsValueForKey:(NSString *)key {
  return _frame.fields[graft::archive_key(key)] != nil;
}

- (id)graft_decodePlain:(Class)cls forKey:(NSString *)key {
  id value = _failure ? nil : _frame.fields[graft::archive_key(key)];
  if (!value || [value isKindOfClass:cls]) return value;
  return [self graft_fail:@"value for key (%@) is not an %@", key, cls];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
  return [self graft_objectAt:_frame.fields[graft::archive_key(key)] ofClasses:classes isMember:NO];
}

- (id)graft_memberAt:(id)reference {
  return [self graft_objectAt:reference ofClasses:_frame.allowed_classes isMember:YES];
}

- (id)decodeObjectForKey:(NSString *)key {
  return [self graft_memberAt:_frame.fields[graft::archive_key(key)]];
}

- (id)decodeObject {
  return [self graft_memberAt:_frame.fields[graft::positional_key(_frame.position++)]];
}

- (NSArray *)graft_decodeMembersForKey:(NSString *)key {
  NSMutableArray *members = [NSMutableArray array];
  for (id reference in [self graft_decodePlain:[NSArray class] forKey:key]) {
    id member = [self graft_memberAt:reference];
    if (!member) return [self graft_fail:@"A member of a collection decoded as nil"];
    [members addObject:member];
  }
  return _failure ? nil : members;
}

@end
