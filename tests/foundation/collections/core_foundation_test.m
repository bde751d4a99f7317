// Collections made and used from C.
#include "tests/support/foundation_test.h"

static void add_item(const void *item, void *sum) { *(intptr_t *)sum += (intptr_t)item; }
static void add_product(const void *key, const void *value, void *sum) {
  *(intptr_t *)sum += (intptr_t)key * (intptr_t)value;
}

TEST(without_callbacks_items_are_plain_pointers) {
  CFMutableDictionaryRef dictionary = CFDictionaryCreateMutable(NULL, 0, NULL, NULL);
  CFMutableArrayRef array = CFArrayCreateMutable(NULL, 0, NULL);
  CFMutableSetRef set = CFSetCreateMutable(NULL, 0, NULL);
  for (intptr_t number = 0; number < 4; ++number) {
    CFDictionarySetValue(dictionary, (void *)number, (void *)number);
    CFArrayInsertValueAtIndex(array, 0, (void *)number);
    CFSetAddValue(set, (void *)(number / 2));
  }
  CFDictionaryAddValue(dictionary, (void *)3, (void *)9);
  CFDictionaryRemoveValue(dictionary, (void *)2);
  CHECK(CFDictionaryContainsKey(dictionary, NULL) && CFSetContainsValue(set, NULL));
  CHECK_EQUAL(CFArrayGetFirstIndexOfValue(array, CFRangeMake(0, 4), NULL), 3);
  CHECK_RAISES(NSRangeException, CFArrayRemoveValueAtIndex(array, 4));

  intptr_t sums[3] = {0};
  CFDictionaryApplyFunction(dictionary, add_product, &sums[0]);
  CFArrayApplyFunction(array, CFRangeMake(1, 3), add_item, &sums[1]);
  CFSetApplyFunction(set, add_item, &sums[2]);
  CHECK(sums[0] == 10 && sums[1] == 3 && sums[2] == 1);
  CFRelease(dictionary);
  CFRelease(array);
  CFRelease(set);
}

TEST(a_dictionary_made_from_c_retains_its_keys_without_copying) {
  __weak id weak_key;
  @autoreleasepool {
    NSMutableDictionary *dictionary = CFBridgingRelease(
        CFDictionaryCreateMutable(CFAllocatorGetDefault(), 0, &kCFTypeDictionaryKeyCallBacks,
                                  &kCFTypeDictionaryValueCallBacks));
    @autoreleasepool {
      id key = [NSObject new];
      weak_key = key;
      CFDictionarySetValue((__bridge CFMutableDictionaryRef)dictionary, (__bridge void *)key,
                           kCFNull);
    }
    dictionary[@"name"] = @1;
    CHECK(weak_key && dictionary[weak_key] == NSNull.null && dictionary.allKeys.count == 2);
    CHECK_OBJECTS(dictionary[[@"name" mutableCopy]], @1);
  }
  CHECK(!weak_key);
}

TEST(the_functions_work_on_foundations_collections) {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  CFDictionarySetValue((__bridge CFMutableDictionaryRef)dictionary, CFSTR("key"), kCFBooleanTrue);
  const void *items[2];
  CFDictionaryGetKeysAndValues((__bridge CFDictionaryRef)dictionary, &items[0], &items[1]);
  NSArray *array = CFBridgingRelease(CFArrayCreate(NULL, items, 2, &kCFTypeArrayCallBacks));
  CHECK_OBJECTS(array, @[ @"key", @YES ]);
  CHECK(CFArrayContainsValue((__bridge CFArrayRef)[array copy], CFRangeMake(0, 2), CFSTR("key")));
}

static NSArray *collections_of_objects(void) {
  return @[
    CFBridgingRelease(CFArrayCreateMutable(NULL, 0, &kCFTypeArrayCallBacks)),
    CFBridgingRelease(CFSetCreateMutable(NULL, 0, &kCFTypeSetCallBacks))
  ];
}

TEST(misuse_of_a_collection_made_from_c_raises) {
  id nothing = nil;
  for (NSMutableArray *collection in collections_of_objects()) {
    CHECK_RAISES(NSInvalidArgumentException, [collection addObject:nothing]);
    [collection addObjectsFromArray:@[ @1, @2, @3 ]];
    CHECK_RAISES(NSGenericException, for (id item in collection)[collection removeObject:item]);
  }
}

TEST(the_class_of_a_collection_made_from_c_makes_ordinary_ones) {
  for (id collection in collections_of_objects()) {
    NSMutableArray *made = [[collection class] new];
    __weak id weak_item;
    @autoreleasepool {
      id item = [NSObject new];
      [made addObject:weak_item = item];
    }
    CHECK(weak_item && [made containsObject:weak_item]);
  }
}

TEST(a_copy_keeps_the_callbacks) {
  NSDictionary *dictionary = CFBridgingRelease(CFDictionaryCreate(
      NULL, (const void *[]){(void *)8}, (const void *[]){(void *)9}, 1, NULL, NULL));
  NSArray *array = CFBridgingRelease(CFArrayCreate(NULL, (const void *[]){(void *)8}, 1, NULL));
  CHECK_EQUAL(CFDictionaryGetValue((__bridge CFDictionaryRef)[dictionary copy], (void *)8), 9);
  CHECK_EQUAL(CFArrayGetValueAtIndex((__bridge CFArrayRef)[array mutableCopy], 0), 8);
}
