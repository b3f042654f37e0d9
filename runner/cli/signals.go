package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"
)

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends playmark at once.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// survivingClosedPipes makes a closed pipe a failed write. Otherwise it would kill playmark before it could tidy up.
func survivingClosedPipes(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
		return action(c)
	}
}
