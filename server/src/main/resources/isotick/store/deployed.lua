-- Returns when some rules (ARGV[4]) were first deployed. That is a given time (ARGV[5]) if the store has none, or if they
-- are to count as new again (ARGV[6]).

evenIfFull()
redis.call(ARGV[6] == 'true' and 'HSET' or 'HSETNX', key('deployed'), ARGV[4], ARGV[5])
keep('deployed')
return { redis.call('HGET', key('deployed'), ARGV[4]) }
