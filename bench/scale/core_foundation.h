// Scale jobs for the collections made from C, which gnustep-base lacks. Part of scale_bench.m.
#ifndef GNUSTEP

static void cf_array_queue(void) {
  CFMutableArrayRef queue = CFArrayCreateMutable(NULL, 0, &kCFTypeArrayCallBacks);
  for (Item *item in items) CFArrayAppendValue(queue, (__bridge void *)item);
  for (Item *item in items) {
    CHECK(CFArrayGetValueAtIndex(queue, 0) == (__bridge void *)item);
    CFArrayRemoveValueAtIndex(queue, 0);
  }
  CFRelease(queue);
}

static void cf_dictionary_strings(void) {
  CFMutableDictionaryRef table = CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks,
                                                           &kCFTypeDictionaryValueCallBacks);
  for (NSString *word in words) CFDictionarySetValue(table, (__bridge void *)word, kCFNull);
  for (NSString *word in words)
    CHECK(CFDictionaryGetValue(table, (__bridge void *)word) == kCFNull);
  CFRelease(table);
}

static void cf_set_pointers(void) {
  CFMutableSetRef set = CFSetCreateMutable(NULL, 0, NULL);
  for (Item *item in items) CFSetAddValue(set, (__bridge void *)item);
  CHECK(CFSetGetCount(set) == (CFIndex)size);
  for (Item *item in items) CFSetRemoveValue(set, (__bridge void *)item);
  CHECK(CFSetGetCount(set) == 0);
  CFRelease(set);
}

#endif

static const Job core_foundation_jobs[] = {
#ifndef GNUSTEP
    JOB(cf_array_queue, LARGE),
    TEXT_JOB(cf_dictionary_strings),
    JOB(cf_set_pointers, LARGE),
#endif
    END_OF_JOBS,
};
