// Scale jobs that put many of a thing on one object, or in one table. Part of scale_bench.m.

static void weak_references(void) {
  @autoreleasepool {
    Item *owner = [Item new];
    for (Item *item in items) item.owner = owner;
  }
  CHECK(items.lastObject.owner == nil);
}

static void associations(void) {
  Item *host = [Item new];
  for (Item *item in items) {
    objc_setAssociatedObject(host, (__bridge void *)item, item, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  for (Item *item in items) CHECK(objc_getAssociatedObject(host, (__bridge void *)item) == item);
}

static void key_value_observers(void) {
  Item *subject = [Item new];
  const NSInteger before = items.lastObject.rank;
  for (Item *item in items) [subject addObserver:item forKeyPath:@"rank" options:0 context:NULL];
  subject.rank = 1;
  for (Item *item in items) [subject removeObserver:item forKeyPath:@"rank"];
  CHECK(items.lastObject.rank == before + 1);
}

static void notification_observers(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  const NSInteger before = items.lastObject.rank;
  for (Item *item in items)
    [center addObserver:item selector:@selector(notified:) name:@"n" object:nil];
  [center postNotificationName:@"n" object:nil];
  for (Item *item in items) [center removeObserver:item];
  CHECK(items.lastObject.rank == before + 1);
}

static void notification_names(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  Item *observer = [Item new];
  for (NSString *word in words)
    [center addObserver:observer selector:@selector(notified:) name:word object:nil];
  for (NSString *word in words) [center postNotificationName:word object:nil];
  for (NSString *word in words) [center removeObserver:observer name:word object:nil];
  CHECK(observer.rank == (NSInteger)size);
}

static void timers(void) {
  Item *target = [Item new];
  for (NSUInteger i = 0; i < size; i++) {
    [NSTimer scheduledTimerWithTimeInterval:0
                                     target:target
                                   selector:@selector(notified:)
                                   userInfo:nil
                                    repeats:NO];
  }
  while (target.rank < (NSInteger)size)
    [[NSRunLoop currentRunLoop] runMode:NSDefaultRunLoopMode beforeDate:[NSDate distantPast]];
}

static void delayed_performs(void) {
  for (Item *item in items)
    [item performSelector:@selector(notified:) withObject:nil afterDelay:60];
  for (Item *item in items) [NSObject cancelPreviousPerformRequestsWithTarget:item];
}

static void operation_queue(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  __block NSUInteger done = 0;
  for (NSUInteger i = 0; i < size; i++) {
    [queue addOperationWithBlock:^{
      done++;
    }];
  }
  [queue waitUntilAllOperationsAreFinished];
  CHECK(done == size);
}

// One operation that waits for all the others.
static void operation_dependencies(void) {
  NSOperation *last = [NSOperation new];
  NSMutableArray *operations = [NSMutableArray arrayWithObject:last];
  for (NSUInteger i = 0; i < size; i++) {
    [operations addObject:[NSOperation new]];
    [last addDependency:operations.lastObject];
  }
  [[NSOperationQueue new] addOperations:operations waitUntilFinished:YES];
  CHECK([last isFinished]);
}

// Makes the classes, sends to an instance of each, finds each by name, and disposes of them.
static void classes(void) {
  for (NSString *word in words) {
    Class cls = objc_allocateClassPair([Item class], word.UTF8String, 0);
    objc_registerClassPair(cls);
    CHECK([(Item *)[cls new] rank] == 0);
  }
  for (NSString *word in words) objc_disposeClassPair(objc_getClass(word.UTF8String));
}

static const Job many_of_one_jobs[] = {
    JOB(weak_references, 100000),
    JOB(associations, MEDIUM),
    JOB(key_value_observers, MEDIUM),
    JOB(notification_observers, MEDIUM),
    JOB(notification_names, MEDIUM),
    JOB(timers, MEDIUM),
    JOB(delayed_performs, MEDIUM),
    JOB(operation_queue, MEDIUM),
    JOB(operation_dependencies, MEDIUM),
    JOB(classes, MEDIUM),
    END_OF_JOBS,
};
