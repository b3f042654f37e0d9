# Starts a one-node Slurm, and grades ./class on it with one task killed and run again.
# Run it as root in network and pid namespaces of its own, so that nothing outlives it.
set -euo pipefail
state=$(mktemp -d)
trap 'status=$?; [ $status = 0 ] || tail -n 20 "$state"/*.log cluster/shards/*.log; rm -rf "$state"' EXIT
chmod 755 "$state"

ip link set lo up
ip address add 127.0.0.2/8 dev lo # without a second address, 127.0.0.1 does not resolve
head -c 128 /dev/urandom >"$state/munge.key"
chmod 400 "$state/munge.key"
munged --force --key-file="$state/munge.key" --socket="$state/munge.socket" --pid-file="$state/munge.pid" \
  --log-file="$state/munge.log" --seed-file="$state/munge.seed"

export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$state/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
SlurmctldLogFile=$state/controller.log
SlurmdLogFile=$state/node.log
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=marking Nodes=node State=UP
CONF
slurmctld
slurmd -N node

await() { for _ in $(seq 1800); do eval "$1" && return; sleep 0.1; done; echo "gave up on: $1"; exit 1; }
await '[ "$(sinfo -h -o %t 2>/dev/null)" = idle ]'

# There is no default partition, so the jobs run only if the option reaches sbatch.
submit() { playmark grade suite.yaml class --out cluster --slurm 3 --sbatch=--partition=marking; }
submit
await '[ -e cluster/shards/1-of-3/saved/run.json ]'
scancel --signal=KILL --full 1_1
await '[ -z "$(squeue -h)" ]'
grep '1-of-3: grading into this folder did not finish' cluster/shards/merge.log
test ! -e cluster/results.json

submit
await '[ -z "$(squeue -h)" ]'
grep 'Marked 0;' cluster/shards/2.log
