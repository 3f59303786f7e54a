package cluster

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const stopGrace = 10 * time.Second

// Process is a program that runs beside the API server.
type Process struct {
	// Log is the file that has its output.
	Log    string
	cmd    *exec.Cmd
	exited chan struct{}
}

// Run starts a program, which Stop ends.
func (c *Cluster) Run(program string, args ...string) (*Process, error) {
	p := &Process{
		Log:    filepath.Join(c.Dir, fmt.Sprintf("%s-%d.log", filepath.Base(program), len(c.processes))),
		cmd:    exec.Command(program, args...), //nolint:noctx // Stop ends it, gently
		exited: make(chan struct{}),
	}
	output, err := os.Create(p.Log)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	p.cmd.Stdout, p.cmd.Stderr = output, output
	// Nothing of the user's own configuration applies.
	p.cmd.Env = []string{"HOME=" + c.Dir, "KUBECONFIG=" + c.Kubeconfig}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // the log says why
		close(p.exited)
	}()
	c.processes = append(c.processes, p)
	return p, nil
}

// Stop ends the process and waits for it.
func (p *Process) Stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
	select {
	case <-p.exited:
	case <-time.After(stopGrace):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

// Kill ends the process at once, as a crash would.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Pid is the id of the process.
func (p *Process) Pid() int { return p.cmd.Process.Pid }

// dataRace returns the race detector's report, if the process has logged one.
func (p *Process) dataRace() error {
	output, err := os.ReadFile(p.Log)
	if _, report, found := strings.Cut(string(output), "WARNING: DATA RACE"); found {
		return fmt.Errorf("%s has a data race: %.8000s", p.cmd.Path, report)
	}
	return err
}
