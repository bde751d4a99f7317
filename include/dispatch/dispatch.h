// Grand Central Dispatch: queues of work that a shared pool of threads runs.
#ifndef GRAFT_DISPATCH_DISPATCH_H
#define GRAFT_DISPATCH_DISPATCH_H

#include <dispatch/base.h>
#include <dispatch/block.h>
#include <dispatch/group.h>
#include <dispatch/object.h>
#include <dispatch/once.h>
#include <dispatch/queue.h>
#include <dispatch/semaphore.h>
#include <dispatch/source.h>
#include <dispatch/time.h>
#include <graft/darwin.h>
#include <unistd.h>

#endif
