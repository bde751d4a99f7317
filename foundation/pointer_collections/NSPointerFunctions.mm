// An ItemPolicy as an object.
#include "foundation/pointer_collections/item_policy.h"
#include "foundation/support/raise.h"

using graft::ItemPolicy;

@interface NSPointerFunctions () {
 @package
  ItemPolicy _policy;
}
@end

@implementation NSPointerFunctions

+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options {
  return ItemPolicy::from_options(options).as_object();
}

- (instancetype)init {
  return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
  auto functions = graft::adopt<NSPointerFunctions *>([super init]);
  functions.get()->_policy = ItemPolicy::from_options(options);
  return functions.detach();
}

- (id)copyWithZone:(NSZone *)zone {
  return [_policy.as_object() retain];
}

- (ItemPolicy::Hash)hashFunction {
  return _policy.hash;
}

- (void)setHashFunction:(ItemPolicy::Hash)function {
  _policy.hash = function;
}

- (ItemPolicy::IsEqual)isEqualFunction {
  return _policy.is_equal;
}

- (void)setIsEqualFunction:(ItemPolicy::IsEqual)function {
  _policy.is_equal = function;
}

- (ItemPolicy::Size)sizeFunction {
  return _policy.size;
}

- (void)setSizeFunction:(ItemPolicy::Size)function {
  _policy.size = function;
}

- (ItemPolicy::Describe)descriptionFunction {
  return _policy.describe;
}

- (void)setDescriptionFunction:(ItemPolicy::Describe)function {
  _policy.describe = function;
}

- (ItemPolicy::Acquire)acquireFunction {
  return _policy.acquire;
}

- (void)setAcquireFunction:(ItemPolicy::Acquire)function {
  _policy.acquire = function;
}

- (ItemPolicy::Relinquish)relinquishFunction {
  return _policy.relinquish;
}

- (void)setRelinquishFunction:(ItemPolicy::Relinquish)function {
  _policy.relinquish = function;
}

@end

ItemPolicy ItemPolicy::of(NSPointerFunctions *functions) {
  if (!functions) raise_invalid_argument("*** The pointer functions cannot be nil");
  return functions->_policy;
}

NSPointerFunctions *ItemPolicy::as_object() const {
  NSPointerFunctions *functions = [NSPointerFunctions new];
  functions->_policy = *this;
  return autoreleased(functions);
}
