// The CoreFoundation functions that are one message to a Foundation object.
#import <CoreFoundation/CoreFoundation.h>

#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>
#import <Foundation/NSUUID.h>

unsigned long CFStringConvertEncodingToNSStringEncoding(CFStringEncoding encoding) {
  // clang-format off
  switch (encoding) {
    case kCFStringEncodingMacRoman: return NSMacOSRomanStringEncoding;
    case kCFStringEncodingUTF16: return NSUTF16StringEncoding;
    case kCFStringEncodingISOLatin1: return NSISOLatin1StringEncoding;
    case kCFStringEncodingWindowsLatin1: return NSWindowsCP1252StringEncoding;
    case kCFStringEncodingASCII: return NSASCIIStringEncoding;
    case kCFStringEncodingUTF8: return NSUTF8StringEncoding;
    default: return 0x80000000 | encoding;
  }
  // clang-format on
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef, const char *bytes,
                                      CFStringEncoding encoding) {
  return (CFStringRef)
      [[NSString alloc] initWithCString:bytes
                               encoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef, const UniChar *characters,
                                         CFIndex length) {
  return (CFStringRef)[[NSString alloc] initWithCharacters:characters length:length];
}

CFStringRef CFStringCreateCopy(CFAllocatorRef, CFStringRef string) {
  return (CFStringRef)[(NSString *)string copy];
}

CFIndex CFStringGetLength(CFStringRef string) { return [(NSString *)string length]; }

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
  return [(NSString *)string characterAtIndex:index];
}

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
  [(NSString *)string getCharacters:buffer range:NSMakeRange(range.location, range.length)];
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex capacity,
                           CFStringEncoding encoding) {
  return [(NSString *)string getCString:buffer
                              maxLength:MAX(capacity, 0)
                               encoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

CFDataRef CFDataCreate(CFAllocatorRef, const UInt8 *bytes, CFIndex length) {
  return (CFDataRef)[[NSData alloc] initWithBytes:bytes length:length];
}

CFIndex CFDataGetLength(CFDataRef data) { return [(NSData *)data length]; }

const UInt8 *CFDataGetBytePtr(CFDataRef data) {
  return static_cast<const UInt8 *>([(NSData *)data bytes]);
}

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = NSTimeIntervalSince1970;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }

CFUUIDRef CFUUIDCreate(CFAllocatorRef) { return (CFUUIDRef)[NSUUID new]; }

CFStringRef CFUUIDCreateString(CFAllocatorRef, CFUUIDRef uuid) {
  return (CFStringRef)[[(NSUUID *)uuid UUIDString] copy];
}
