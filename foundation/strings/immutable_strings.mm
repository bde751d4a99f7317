// The immutable strings: in a tagged pointer, on the heap, or a literal in an image.
#import "foundation/strings/string_support.h"
#include "foundation/support/allocator.h"

using graft::Message;
using graft::string_object;

// Its instance variables are a StringObject's, and its characters follow them.
@interface __NSCFString : NSString {
  char fields_[sizeof(graft::StringObject) - sizeof(Class)];
}
@end

@interface __NSCFConstantString : __NSCFString
@end

@interface NSTaggedPointerString : NSString
@end

#define GRAFT_CLASS_ALIAS(alias, cls) \
  asm(".globl " #alias "\n.set " #alias ", \"OBJC_CLASS_$_" #cls "\"")

// The last is what clang points the isa of every string literal to.
GRAFT_CLASS_ALIAS(graft_heap_string_class, __NSCFString);
GRAFT_CLASS_ALIAS(graft_constant_string_class, __NSCFConstantString);
GRAFT_CLASS_ALIAS(__CFConstantStringClassReference, __NSCFConstantString);
asm(".hidden graft_heap_string_class, graft_constant_string_class");

@implementation __NSCFString

- (NSUInteger)length {
  return string_object(self).length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return Message{self, _cmd}.character_at(string_object(self).text(), index);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  Message{self, _cmd}.copy_characters(string_object(self).text(), range, buffer);
}

- (NSUInteger)hash {
  return string_object(self).hash();
}

- (BOOL)isEqual:(id)other {
  if (!graft::is_string_object(other)) return [super isEqual:other];
  return string_object(self).text() == string_object(other).text();
}

- (BOOL)isEqualToString:(NSString *)other {
  if (!graft::is_string_object(other)) return [super isEqualToString:other];
  return string_object(self).text() == string_object(other).text();
}

- (const char *)UTF8String {
  graft::Text text = string_object(self).text();
  return text.is_wide() ? [super UTF8String] : text.narrow().data();
}

- (id)copyWithZone:(NSZone *)zone {
  return objc_retain(self);
}

@end

@implementation __NSCFConstantString
@end

@implementation NSTaggedPointerString

- (NSUInteger)length {
  return graft::packed_length(graft::tagged_string_payload(self));
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return Message{self, _cmd}.character_at(graft::BorrowedText(self), index);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  Message{self, _cmd}.copy_characters(graft::BorrowedText(self), range, buffer);
}

- (NSUInteger)hash {
  return graft::hash_of_concrete_string(self);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

namespace graft {
namespace {

// Done on first use, to cost nothing at start-up. Threads that race do the same thing twice.
void prepare_string_classes() {
  static bool prepared;
  if (__atomic_load_n(&prepared, __ATOMIC_ACQUIRE)) [[likely]]
    return;
  [__NSCFString self];
  _objc_registerTaggedPointerClass(OBJC_TAG_NSString, [NSTaggedPointerString self]);
  __atomic_store_n(&prepared, true, __ATOMIC_RELEASE);
}

// An instance with `size` bytes after it, of which at least the last two are zero.
id allocate_heap_string(size_t size) {
  auto cls = reinterpret_cast<Class>(graft_heap_string_class);
  if (size < kLargeBufferSize) [[likely]]
    return class_createInstance(cls, size);
  auto *object = new (allocate_buffer(sizeof(StringObject) + size)) StringObject{};
  memset(reinterpret_cast<char *>(object + 1) + size - sizeof(char16_t), 0, sizeof(char16_t));
  return objc_constructInstance(cls, object);
}

NSString *make_heap_string(Text text, bool wide) {
  id string = allocate_heap_string((text.size() + 1) * (wide ? sizeof(char16_t) : 1));
  StringObject &object = string_object(string);
  void *units = &object + 1;
  object.flags = wide ? StringObject::kWide : 0;
  object.units = units;
  object.length = text.size();
  if (wide == text.is_wide()) {
    memcpy(units, text.data(), text.byte_size());
  } else {
    text.copy_to(static_cast<char *>(units));
  }
  return string;
}

}  // namespace

NSString *make_string(Text text) {
  if (text.empty()) return @"";
  prepare_string_classes();
  bool wide = text.is_wide() && !text.is_ascii();
  if (wide || text.size() > kMaxPackedLength) return make_heap_string(text, wide);
  char narrowed[kMaxPackedLength];
  if (text.is_wide()) text.copy_to(narrowed);
  uint64_t packed =
      pack_text(text.is_wide() ? std::string_view(narrowed, text.size()) : text.narrow());
  return static_cast<NSString *>(_objc_makeTaggedPointer(OBJC_TAG_NSString, packed));
}

}  // namespace graft
