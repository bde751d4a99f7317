// Opens damaged keyed archives. Each must give either an object that can be archived, or an error.
#import <Foundation/Foundation.h>

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

// An archive may hold a cycle of objects, which nothing frees.
extern "C" const char *__asan_default_options() { return "detect_leaks=0"; }

static NSArray *archive_samples() {
  NSURL *base = [NSURL URLWithString:@"file:///a/"];
  return @[
    @[ @"naïve", @YES, @-1, @UINT64_MAX, @0.1F, [@"text" mutableCopy] ],
    [@{
      @"a" : @[ @1 ],
      @[ @2 ] : [@[ @{}, @[] ] mutableCopy]
    } mutableCopy],
    [NSSet setWithObjects:[@[ @1 ] mutableCopy], [@[ @2 ] mutableCopy], NSNull.null, nil],
    [NSMutableOrderedSet orderedSetWithObjects:NSDate.distantPast, NSUUID.UUID, nil],
    [NSError errorWithDomain:@"d" code:1 userInfo:@{@"k" : [NSMutableData dataWithLength:20]}],
    [NSURL URLWithString:@"b" relativeToURL:base],
    [NSDecimalNumber decimalNumberWithString:@"1.5"],
    @(NSMakeRange(1, 2)),
    @(NSMakeRect(1, 2, 3, 4)),
  ];
}

// Chance alone would never make a sound archive, so some inputs start afresh from one.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size,
                                          unsigned seed) {
  @autoreleasepool {
    if (seed % 101 == 0) {
      NSArray *samples = archive_samples();
      NSData *sound = [NSKeyedArchiver archivedDataWithRootObject:samples[seed % samples.count]];
      size = MIN(sound.length, max_size);
      [sound getBytes:data length:size];
      return size;
    }
  }
  // A change of length moves every offset, so most mutations keep it.
  if (size == 0 || seed % 4 == 0) return LLVMFuzzerMutate(data, size, max_size);
  LLVMFuzzerMutate(data, size, size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  @autoreleasepool {
    NSData *data = [NSData dataWithBytes:bytes length:size];
    NSError *error = nil;
    // The class methods would turn an exception from a collection into an error, and so hide it.
    NSKeyedUnarchiver *coder = [[NSKeyedUnarchiver alloc] initForReadingFromData:data error:&error];
    if (!coder == !error) abort();
    id root = [coder decodeObjectOfClass:NSObject.class forKey:NSKeyedArchiveRootObjectKey];
    if (root && (coder.error || ![NSKeyedArchiver archivedDataWithRootObject:root])) abort();
  }
  return 0;
}
