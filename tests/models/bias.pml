/* A model of the protocol in runtime/platform/bias.h, for the spin model checker.
 *
 * An owner and two other threads retain and release one object. The owner's plain stores wait in a
 * store buffer, as on a real processor, until they drain by themselves or a fence drains them. The
 * model checks that no update is lost and that exactly one release is the last.
 *
 * Defining WITHOUT_MEMBARRIER or WITHOUT_WAIT removes a step, and must make the check fail. */

#define OTHERS 2

typedef Word { bool owned; byte count }
Word word;
bool token_active = true;
bool in_window = false;
bool token_locked = false;

/* What the count ought to be. */
byte references = 1 + OTHERS;
byte deallocations = 0;
byte finished = 0;

mtype = { WINDOW, WORD };
chan buffer = [6] of { mtype, bool, byte };
/* The owner reads its own buffered stores. */
Word buffered;
byte buffered_words = 0;

inline drain_one() {
  buffer ? kind, flag, value;
  if
  :: kind == WINDOW -> in_window = flag
  :: kind == WORD -> word.owned = flag; word.count = value; buffered_words--
  fi;
  kind = 0; flag = false; value = 0
}

inline drain_all() {
  do
  :: nempty(buffer) -> drain_one()
  :: empty(buffer) -> break
  od
}

inline lock_token() { atomic { !token_locked -> token_locked = true } }

inline account(change, new_count) {
  references = references + change;
  if
  :: new_count == 0 -> assert(references == 0); deallocations++
  :: else
  fi
}

inline update_atomically(change) {
  word.count = word.count + change;
  word.owned = word.owned && word.count > 0;
  account(change, word.count)
}

inline owner_update(change) {
  buffer ! WINDOW, true, 0;
  is_active = token_active;
  atomic {
    if
    :: buffered_words > 0 -> seen.owned = buffered.owned; seen.count = buffered.count
    :: else -> seen.owned = word.owned; seen.count = word.count
    fi
  }
  if
  :: is_active && seen.owned ->
    atomic {
      nfull(buffer);
      buffered.count = seen.count + change;
      buffered.owned = buffered.count > 0;
      buffered_words++;
      buffer ! WORD, buffered.owned, buffered.count;
      account(change, buffered.count)
    }
    buffer ! WINDOW, false, 0
  :: else ->
    buffer ! WINDOW, false, 0;
    atomic { drain_all(); update_atomically(change) }
    if
    :: skip
    :: atomic { drain_all() }; lock_token(); token_active = true; token_locked = false
    fi
  fi
}

inline other_update(change) {
  if
  :: word.owned ->
    lock_token();
    if
    :: token_active ->
      token_active = false;
#ifndef WITHOUT_MEMBARRIER
      atomic { drain_all() }
#endif
#ifndef WITHOUT_WAIT
      !in_window;
#endif
      skip
    :: else
    fi;
    word.owned = false;
    token_locked = false
  :: else
  fi;
  atomic { update_atomically(change) }
}

proctype Processor() {
  mtype kind; bool flag; byte value;
end:
  do
  :: atomic { nempty(buffer) -> drain_one() }
  od
}

proctype Owner() {
  mtype kind; bool flag; byte value;
  bool is_active;
  Word seen;
  owner_update(1);
  owner_update(-1);
  owner_update(-1);
  finished++
}

proctype Other() {
  mtype kind; bool flag; byte value;
  other_update(1);
  other_update(-1);
  other_update(-1);
  finished++
}

init {
  atomic {
    word.owned = true;
    word.count = references;
    run Processor(); run Owner(); run Other(); run Other()
  }
  finished == 1 + OTHERS && empty(buffer);
  assert(word.count == 0 && deallocations == 1)
}
