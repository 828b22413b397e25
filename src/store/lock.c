#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "store/path.h"

int lock_take(const char *path, bool wait)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int lock = open(path_of("%s.lock", path).text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    while (lock >= 0 && fcntl(lock, wait ? F_SETLKW : F_SETLK, &whole) != 0) {
        if (errno != EINTR) {
            close(lock);
            return -1;
        }
    }
    return lock;
}

void lock_release(int lock)
{
    if (lock >= 0)
        close(lock);
}

pid_t lock_holder(const char *path)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int lock = open(path_of("%s.lock", path).text, O_RDWR | O_CLOEXEC);
    const bool held = lock >= 0 && fcntl(lock, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    lock_release(lock);
    return held ? whole.l_pid : 0;
}
