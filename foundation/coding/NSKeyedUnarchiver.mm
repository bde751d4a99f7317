// NSKeyedUnarchiver. It takes nothing in an archive on trust.
#import <Foundation/NSKeyedArchiver.h>

#import <Foundation/NSException.h>
#import <objc/runtime.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <vector>

#include "foundation/coding/archive.h"
#include "foundation/support/ref.h"
#include "foundation/support/scope_exit.h"

namespace {

using graft::ArchivedKind;

struct UnarchivedObject {
  graft::Ref<> object;  // While it is being decoded, as it was allocated.
  // The levels of containers that comparing it can go through, counted to just past the limit.
  unsigned height = 0;
  enum : uint8_t { kUntouched, kBegun, kFinished } progress = kUntouched;
  bool is_shared = false;
};

struct UnarchivedClass {
  Class cls = Nil;
  ArchivedKind kind = ArchivedKind::kOther;
};

// The object being decoded.
struct DecodingFrame {
  NSDictionary *fields = nil;
  NSSet *allowed_classes = nil;
  unsigned position = 0;
  unsigned depth = 0;
  // The two greatest heights among the objects that it has asked for.
  unsigned tallest = 0;
  unsigned next_tallest = 0;

  void note_height(unsigned height) {
    next_tallest = MAX(next_tallest, MIN(tallest, height));
    tallest = MAX(tallest, height);
  }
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
  std::vector<size_t> _finishingOrder;
  boost::unordered_flat_map<void *, UnarchivedClass> _classesByEntry;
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

// Each object goes before those that it holds, so that freeing a long chain does not recurse.
- (void)dealloc {
  for (; !_finishingOrder.empty(); _finishingOrder.pop_back())
    _objects[_finishingOrder.back()].object = {};
  [super dealloc];
}

- (NSSet *)allowedClasses {
  return _frame.allowed_classes;
}

- (BOOL)allowsKeyedCoding {
  return YES;
}

- (void)setClass:(Class)cls forClassName:(NSString *)name {
  _classesByName.get()[name] = cls;
  _classesByEntry.clear();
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

- (UnarchivedClass)graft_classDescribedBy:(id)entry {
  if (auto found = _classesByEntry.find(entry); found != _classesByEntry.end())
    return found->second;
  NSString *name =
      if_kind_of([NSString class], if_kind_of([NSDictionary class], entry)[@"$classname"]) ?: @"";
  Class cls = _classesByName.get()[name] ?: NSClassFromString(name);
  if (class_respondsToSelector(object_getClass(cls), @selector(classForKeyedUnarchiver)))
    cls = [cls classForKeyedUnarchiver];
  // Nothing else is sent to the class until it is known to be an ordinary one.
  if (class_getInstanceMethod(cls, @selector(initWithCoder:))) {
    ArchivedKind kind = graft::archived_kind_of(cls);
    if (kind != ArchivedKind::kPrivate) return _classesByEntry[entry] = {cls, kind};
  }
  [self graft_fail:@"cannot decode object of class (%@)", name];
  return {};
}

- (void)graft_decode:(NSDictionary *)fields
             atIndex:(size_t)index
                  as:(UnarchivedClass)described
           ofClasses:(NSSet *)classes {
  constexpr unsigned kTooTall = graft::kMaxComparedDepth + 1;
  auto [cls, kind] = described;
  DecodingFrame inner = {fields, classes, 0, _frame.depth + 1};
  graft::ScopeExit leave([&, outer = std::exchange(_frame, inner)] { _frame = outer; });

  UnarchivedObject &known = _objects[index];
  known.progress = UnarchivedObject::kBegun;
  bool is_container = kind >= ArchivedKind::kContainer;
  if (is_container) known.height = kTooTall;  // What refers to it now is part of a cycle.
  id allocated = kind == ArchivedKind::kMutableCollection ? [cls new] : [cls alloc];
  known.object = graft::Ref(allocated);
  id decoded = [[allocated initWithCoder:self] awakeAfterUsingCoder:self];
  known.object = graft::adopt(decoded);
  known.progress = UnarchivedObject::kFinished;
  if (is_container) known.height = MIN(_frame.tallest + 1, kTooTall);
  _finishingOrder.push_back(index);
  if (known.is_shared && decoded != allocated) [self graft_refuseCycleAt:cls];
}

- (id)graft_refuseCycleAt:(Class)cls {
  return [self graft_fail:@"cannot decode a cycle that begins and ends at one %@", cls];
}

// A collection's members may be strings, numbers and data without those classes being named.
- (id)graft_objectAt:(NSKeyedArchiveReference *)reference
           ofClasses:(NSSet *)classes
            isMember:(BOOL)isMember {
  id entry = reference && !_failure ? [self graft_entryAt:reference] : nil;
  if (!entry || [entry isEqual:@"$null"]) return nil;
  bool has_fields = [entry isKindOfClass:[NSDictionary class]];
  UnarchivedClass described =
      has_fields ? [self graft_classDescribedBy:[self graft_entryAt:entry[@"$class"]]]
                 : UnarchivedClass{[entry classForCoder]};
  Class cls = described.cls;
  if (!cls) return nil;
  bool is_plain = cls == [NSString class] || cls == [NSNumber class] || cls == [NSData class];
  if (!has_fields && !is_plain)
    return [self graft_fail:@"The archive has a bare %@ for an object", cls];
  if (_requiresSecureCoding && !(is_plain && isMember)) {
    if (!([cls respondsToSelector:@selector(supportsSecureCoding)] && [cls supportsSecureCoding]))
      return [self graft_fail:@"Class '%@' does not adopt NSSecureCoding", cls];
    if (!is_among_classes(cls, classes)) {
      return [self graft_fail:@"A value was of unexpected class '%@'. Allowed classes are: %@", cls,
                              [classes.allObjects componentsJoinedByString:@", "]];
    }
  }
  if (!has_fields) return entry;

  UnarchivedObject &known = _objects[reference.index];
  if (known.progress == UnarchivedObject::kBegun) {
    if (described.kind == ArchivedKind::kImmutableCollection) return [self graft_refuseCycleAt:cls];
    known.is_shared = true;
  } else if (known.progress == UnarchivedObject::kUntouched) {
    if (_frame.depth == graft::kMaxArchiveDepth)
      return [self graft_fail:@"Objects are nested more than %u deep", _frame.depth];
    [self graft_decode:entry atIndex:reference.index as:described ofClasses:classes];
  }
  _frame.note_height(known.height);
  return _failure ? nil : [[known.object.get() retain] autorelease];
}

// A comparison ends with the shallower of its two sides.
- (BOOL)graft_checkComparable {
  if (_frame.next_tallest <= graft::kMaxComparedDepth) return YES;
  [self graft_fail:@"cannot compare members or keys that contain themselves, or are nested more "
                   @"than %u deep",
                   graft::kMaxComparedDepth];
  return NO;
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
