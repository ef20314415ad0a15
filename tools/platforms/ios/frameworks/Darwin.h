#pragma once
#include <stddef.h>
#include <stdint.h>

void *memchr(const void *bytes, int byte, size_t count);
int memcmp(const void *first, const void *second, size_t count);
char *strerror(int code);
void exit(int status) __attribute__((noreturn));

// Threads. Unlike Linux's, these say which pointers may be null.
#pragma clang assume_nonnull begin
typedef struct { long opaque[8]; } pthread_mutex_t;
typedef struct { long opaque[2]; } pthread_mutexattr_t;
typedef unsigned long pthread_key_t;
int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *_Nullable attributes);
int pthread_mutex_destroy(pthread_mutex_t *mutex);
int pthread_mutex_lock(pthread_mutex_t *mutex);
int pthread_mutex_unlock(pthread_mutex_t *mutex);
int pthread_key_create(pthread_key_t *key, void (*_Nullable destructor)(void *));
void *_Nullable pthread_getspecific(pthread_key_t key);
int pthread_setspecific(pthread_key_t key, const void *_Nullable value);
typedef struct { long opaque[8]; } pthread_attr_t;
typedef struct _opaque_pthread_t *pthread_t;
int pthread_attr_init(pthread_attr_t *attributes);
int pthread_attr_destroy(pthread_attr_t *attributes);
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size);
int pthread_create(pthread_t _Nullable *_Nonnull thread, const pthread_attr_t *_Nullable attributes,
                   void *_Nullable (*_Nonnull start)(void *), void *_Nullable context);
int pthread_join(pthread_t thread, void *_Nullable *_Nullable result);
#pragma clang assume_nonnull end

// Files.
long read(int descriptor, void *bytes, size_t count);
int isatty(int descriptor);
struct pollfd { int fd; short events; short revents; };
int poll(struct pollfd *requests, unsigned int count, int timeout);

#define EPIPE 32
#define F_GETFL 3
#define F_SETFL 4
#define O_NONBLOCK 4
#define POLLIN 1
#define STDOUT_FILENO 1
