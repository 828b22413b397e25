#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "store/path.h"

/* The lock of a number is on that byte, which need not exist. */
static struct flock byte_for(uint64_t number)
{
    const uint64_t most = (UINT64_C(1) << (8 * sizeof(off_t) - 2)) - 1;
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)(number & most), .l_len = 1};
}

int lock_take(const char *path, bool wait)
{
    return lock_take_one(path, 0, wait);
}

int lock_take_one(const char *path, uint64_t number, bool wait)
{
    struct flock byte = byte_for(number);
    const int lock = open(path_of("%s.lock", path).text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    while (lock >= 0 && fcntl(lock, wait ? F_SETLKW : F_SETLK, &byte) != 0) {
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
    return lock_holder_of_one(path, 0);
}

pid_t lock_holder_of_one(const char *path, uint64_t number)
{
    struct flock byte = byte_for(number);
    const int lock = open(path_of("%s.lock", path).text, O_RDWR | O_CLOEXEC);
    const bool held = lock >= 0 && fcntl(lock, F_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
    lock_release(lock);
    return held ? byte.l_pid : 0;
}
