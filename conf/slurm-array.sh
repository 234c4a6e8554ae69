#!/usr/bin/env bash
# Counts shard I of K in job I of a Slurm array, into FOLDER/part-I. All nodes must share FOLDER.
#
#   sbatch --array=1-40 --cpus-per-task=64 --time=4:00:00 conf/slurm-array.sh 28 40 /shared/q28 --timeout 3h55m
#
# The arguments are N, K, FOLDER and any options of 'queens count'. QUEENS names the launcher, if it is not on the PATH.
# 'queens status FOLDER/part-* --by-shard' gives the --array of the jobs to submit again.
#
#SBATCH --job-name=queens
#SBATCH --ntasks=1
# The launcher gives the heap half of the memory, and 1 GiB a core is enough up to N = 28.
#SBATCH --mem-per-cpu=2G
# If a count still runs a minute before its time is up, it stores what it has and stops.
#SBATCH --signal=B:USR1@60
set -eu
trap 'exit 143' USR1

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo "Usage: sbatch --array=1-K slurm-array.sh N K FOLDER [OPTION...]" >&2
  exit 2
fi

exec "${QUEENS:-queens}" count "$1" --shard "$SLURM_ARRAY_TASK_ID/$2" --checkpoint "$3/part-$SLURM_ARRAY_TASK_ID" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "${@:4}"
