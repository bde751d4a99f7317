// Scale jobs for files, the process, threads and locks. Part of scale_bench.m.

// Runs `use` on a temporary folder that has a file for each word.
static void with_folder_of_files(void (^use)(NSString *folder)) {
  NSFileManager *manager = [NSFileManager defaultManager];
  NSString *folder = [NSTemporaryDirectory()
      stringByAppendingPathComponent:[NSProcessInfo processInfo].globallyUniqueString];
  CHECK([manager createDirectoryAtPath:folder
           withIntermediateDirectories:NO
                            attributes:nil
                                 error:NULL]);
  for (NSString *word in words) {
    NSString *path = [NSString stringWithFormat:@"%@/%@.txt", folder, word];
    CHECK([manager createFileAtPath:path contents:nil attributes:nil]);
  }
  use(folder);
  CHECK([manager removeItemAtPath:folder error:NULL]);
}

static void file_manager(void) {
  with_folder_of_files(^(NSString *folder) {
    NSFileManager *manager = [NSFileManager defaultManager];
    CHECK([manager contentsOfDirectoryAtPath:folder error:NULL].count == size);
    NSDirectoryEnumerator *walk = [manager enumeratorAtPath:folder];
    NSUInteger files = 0;
    while ([walk nextObject]) files += [walk.fileAttributes.fileType isEqual:NSFileTypeRegular];
    CHECK(files == size);
  });
}

static void bundle_resources(void) {
  with_folder_of_files(^(NSString *folder) {
    NSBundle *bundle = [NSBundle bundleWithPath:folder];
    for (NSString *word in words) CHECK([bundle pathForResource:word ofType:@"txt"]);
  });
}

static void bundle_for_class(void) {
  for (Item *item in items) CHECK([NSBundle bundleForClass:[item class]].bundlePath.length > 0);
}

static void process_info(void) {
  for (NSUInteger i = 0; i < size; i++) {
    NSProcessInfo *process = [NSProcessInfo processInfo];
    CHECK(process.environment[@"PATH"] && process.arguments.count > 0 && process.processName);
  }
}

static void process_unique_strings(void) {
  NSMutableSet *set = [NSMutableSet set];
  for (NSUInteger i = 0; i < size; i++)
    [set addObject:[NSProcessInfo processInfo].globallyUniqueString];
  CHECK(set.count == size);
}

// Holds `size` locks at once.
static void hold_many(Class cls) {
  NSMutableArray<id<NSLocking>> *held = [NSMutableArray array];
  for (NSUInteger i = 0; i < size; i++) [held addObject:[cls new]];
  for (id<NSLocking> lock in held) [lock lock];
  for (id<NSLocking> lock in held) [lock unlock];
  CHECK(held.count == size);
}

static void locks_plain(void) { hold_many([NSLock class]); }
static void locks_condition(void) { hold_many([NSCondition class]); }

static void lock_recursion(void) {
  NSRecursiveLock *lock = [NSRecursiveLock new];
  for (NSUInteger i = 0; i < size; i++) CHECK([lock tryLock]);
  for (NSUInteger i = 0; i < size; i++) [lock unlock];
}

static void lock_with_conditions(void) {
  NSConditionLock *lock = [[NSConditionLock alloc] initWithCondition:0];
  for (NSInteger i = 0; i < (NSInteger)size; i++) {
    [lock lockWhenCondition:i];
    [lock unlockWithCondition:i + 1];
  }
  CHECK(lock.condition == (NSInteger)size);
}

@implementation NSConditionLock (Counting)
- (void)countOne {
  [self lock];
  [self unlockWithCondition:self.condition + 1];
}
@end

static void thread_starts(void) {
  NSConditionLock *finished = [[NSConditionLock alloc] initWithCondition:0];
  for (NSInteger i = 1; i <= (NSInteger)size; i++) {
    [NSThread detachNewThreadSelector:@selector(countOne) toTarget:finished withObject:nil];
    [finished lockWhenCondition:i];
    [finished unlock];
  }
  CHECK(finished.condition == (NSInteger)size);
}

static void thread_dictionary(void) {
  for (NSString *word in words) [NSThread currentThread].threadDictionary[word] = word;
  for (NSString *word in words) CHECK([NSThread currentThread].threadDictionary[word] == word);
  [[NSThread currentThread].threadDictionary removeObjectsForKeys:words];
}

static void invocation_operations(void) {
  Item *counter = [Item new];
  for (NSUInteger i = 0; i < size; i++) {
    [[[NSInvocationOperation alloc] initWithTarget:counter selector:@selector(notified:)
                                            object:nil] start];
  }
  CHECK(counter.rank == (NSInteger)size);
}

static const Job system_jobs[] = {
    {"file_manager", file_manager, MEDIUM, YES},
    JOB(bundle_resources, MEDIUM),
    JOB(bundle_for_class, LARGE),
    JOB(process_info, LARGE),
    JOB(process_unique_strings, LARGE),
    JOB(locks_plain, LARGE),
    JOB(locks_condition, LARGE),
    JOB(lock_recursion, LARGE),
    JOB(lock_with_conditions, LARGE),
    JOB(thread_starts, MEDIUM),
    JOB(thread_dictionary, LARGE),
    JOB(invocation_operations, LARGE),
    END_OF_JOBS,
};
