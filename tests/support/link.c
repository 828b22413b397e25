#include "support/link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/dice.h"
#include "base/memory.h"
#include "term/clock.h"

enum { QUEUE_PACKETS = 1 << 12, PACKET_BYTES = 1448 };

typedef struct {
    int from, to;
    double ms_per_byte, free_ms;
    Dice dice;
    size_t head, tail;
    struct {
        double due_ms;
        ssize_t length;
        char bytes[PACKET_BYTES];
    } packets[QUEUE_PACKETS];
} Lane;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int listen_anywhere(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) || listen(listener, 1) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        abort();
    *port = ntohs(address.sin_port);
    return listener;
}

int link_free_port(void)
{
    int port = 0;
    close(listen_anywhere(&port));
    return port;
}

static void carry(Lane *lane, LinkShape shape, volatile double *most_queued_ms)
{
    const double now_ms = (double)clock_ms();
    struct pollfd input = {lane->from, POLLIN, 0};
    if (lane->tail - lane->head < QUEUE_PACKETS && poll(&input, 1, 1) > 0) {
        const size_t slot = lane->tail++ % QUEUE_PACKETS;
        const ssize_t length = lane->packets[slot].length =
            read(lane->from, lane->packets[slot].bytes, PACKET_BYTES);
        lane->from = length > 0 ? lane->from : -1;
        lane->free_ms =
            (lane->free_ms > now_ms ? lane->free_ms : now_ms) + (double)length * lane->ms_per_byte;
        if (lane->free_ms - now_ms > *most_queued_ms)
            *most_queued_ms = lane->free_ms - now_ms;
        lane->packets[slot].due_ms = lane->free_ms + (shape.round_trip_ms - shape.jitter_ms) / 2.0 +
                                     dice_roll(&lane->dice, shape.jitter_ms + 1);
    }
    for (; lane->head < lane->tail && lane->packets[lane->head % QUEUE_PACKETS].due_ms <= now_ms;
         lane->head++) {
        const size_t slot = lane->head % QUEUE_PACKETS;
        if (lane->packets[slot].length <= 0 ||
            write(lane->to, lane->packets[slot].bytes, (size_t)lane->packets[slot].length) < 0)
            _exit(0);
    }
}

Link link_start(int server_port, LinkShape shape)
{
    Link link = {.most_queued_ms = mmap(NULL, sizeof(double), PROT_READ | PROT_WRITE,
                                        MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    const int listener = listen_anywhere(&link.port);
    link.pid = fork();
    if (link.pid != 0) {
        close(listener);
        return link;
    }
    const struct sockaddr_in address = loopback(server_port);
    const int ends[] = {accept(listener, NULL, NULL), socket(AF_INET, SOCK_STREAM, 0)};
    Lane *lanes = memory_zeroed(2, sizeof *lanes);
    if (connect(ends[1], (const struct sockaddr *)&address, sizeof address))
        _exit(1);
    for (int i = 0; i < 2; i++) {
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        lanes[i].from = ends[i];
        lanes[i].dice = (Dice){(uint64_t)i + 1};
        lanes[i].to = ends[1 - i];
    }
    lanes[1].ms_per_byte = 1000.0 / shape.bytes_per_second;
    for (int turn = 0;; turn = 1 - turn)
        carry(&lanes[turn], shape, link.most_queued_ms);
}
